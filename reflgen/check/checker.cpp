#include "check/checker.hpp"

#include "check/name_table.hpp"
#include "check/rules.hpp"
#include "model/type_names.hpp"

#include <fmt/format.h>

#include <map>

namespace reflgen::check {
namespace {

using Form = model::TypeNode::Form;

void check_reachable(const model::TypeDecl& declared, model::Diagnostics& diagnostics) {
    if (!declared.hidden_by.empty()) {
        diagnostics.error(declared.where, fmt::format("'{0}' is not public in '{1}'; add "
                                                      "REFLECTION_BODY({1}) to that class",
                                                      declared.name, declared.hidden_by));
    }
}

void list_nested_types(model::Class& outer, const model::Header& header) {
    const auto is_inside = [&](const model::NamedType& type) {
        return type.is_nested && type.cpp_name == outer.cpp_name + "::" + type.short_name;
    };
    std::ranges::copy_if(header.enums, std::back_inserter(outer.nested_enums), is_inside);
    for (const model::Class& type : header.classes) {
        if (is_inside(type)) {
            model::Class& inner = outer.nested_classes.emplace_back(type);
            inner.nested_enums.clear();
            inner.nested_classes.clear();
            list_nested_types(inner, header);
        }
    }
}

void claim_names(const model::NamedType& type, const std::string& file, NameTable& names) {
    // A shared type's line is in the file that declares it, which the model does not name.
    const model::Location where =
        type.is_shared ? model::Location{file} : model::Location{file, type.line, type.column};
    names.claim(type.name, {type.cpp_name, where});
    for (const model::Property& property : type.properties) {
        if (property.name == "Alias" && !type.is_shared) {
            names.claim(model::full_alias(property.value, type.name), {type.cpp_name, where});
        }
    }
}

void find_pointees(model::Model& model, const std::vector<std::string>& files,
                   model::Diagnostics& diagnostics) {
    std::map<std::string, std::string> includes;
    for (const model::Header& header : model.headers) {
        for (const model::Class& type : header.classes) {
            includes.try_emplace(type.cpp_name, header.include);
        }
    }
    for (std::size_t index = 0; index < model.headers.size(); ++index) {
        model::Header& header = model.headers[index];
        std::set<std::string> needed;
        for (const model::Named& pointee : header.undefined_pointees) {
            if (const auto found = includes.find(pointee.cpp_name); found != includes.end()) {
                needed.insert(found->second);
            } else {
                diagnostics.error(
                    {files[index], pointee.line, pointee.column},
                    fmt::format(
                        "a unique_ptr must delete its '{}', which no scanned header defines "
                        "with CLASS or STRUCT; include its header, or use reflgen::Ptr",
                        pointee.cpp_name));
            }
        }
        header.pointee_includes.assign(needed.begin(), needed.end());
    }
}

} // namespace

model::Header check_header(const model::ScannedHeader& header, const model::Settings& settings,
                           model::Diagnostics& diagnostics) {
    Context context{header, settings, diagnostics};
    for (const model::Location& stray : header.strays) {
        diagnostics.error(stray, "this annotation is attached to nothing that is reflected; META "
                                 "goes before a field or method of a CLASS or STRUCT, or between "
                                 "'enum class' and its name, or after an enumerator's name");
    }
    for (const model::AliasDecl& refused : header.refused) {
        check_type(*refused.type, {refused.where, "annotated declaration"}, context);
    }
    for (const model::TypeDecl* pattern : header.templates) {
        check_class_words(*pattern, context);
    }
    for (const model::TypeNode* type : header.types) {
        if (type->form == Form::Class || type->form == Form::Enum) {
            context.generate(*type);
        } else {
            check_type(*type, {type->declaration->where, "annotated declaration"}, context);
        }
    }
    for (const model::AliasDecl& alias : header.aliases) {
        check_words(alias.annotation, Subject::Alias, settings, diagnostics);
        check_type(*alias.type, {alias.where, fmt::format("alias '{}'", alias.name)}, context);
    }

    model::Header checked;
    for (std::size_t done = 0; done < context.generated.size();) {
        const model::TypeNode& type = *context.generated[done++];
        check_reachable(*type.declaration, diagnostics);
        if (type.form == Form::Enum) {
            checked.enums.push_back(check_enum(type, context));
        } else {
            checked.classes.push_back(check_class(type, context));
        }
    }
    for (model::Class& type : checked.classes) {
        list_nested_types(type, checked);
    }
    checked.has_types = !context.generated.empty();
    checked.has_calls = std::ranges::any_of(checked.classes, [](const model::Class& type) {
        return !type.methods.empty() || !type.before_save.empty() || !type.after_load.empty() ||
               !type.migrate.empty();
    });
    checked.undefined_pointees = std::move(context.undefined_pointees);
    checked.std_traits.assign(context.std_traits.begin(), context.std_traits.end());
    return checked;
}

void check_target(model::Model& model, const std::vector<std::string>& files,
                  model::Diagnostics& diagnostics) {
    find_pointees(model, files, diagnostics);
    NameTable names(diagnostics);
    std::set<std::string> seen;
    for (std::size_t index = 0; index < model.headers.size(); ++index) {
        for (model::Enum& type : model.headers[index].enums) {
            type.is_repeat = !seen.insert(type.id).second;
            claim_names(type, files[index], names);
        }
        for (model::Class& type : model.headers[index].classes) {
            type.is_repeat = !seen.insert(type.id).second;
            claim_names(type, files[index], names);
        }
    }
}

} // namespace reflgen::check
