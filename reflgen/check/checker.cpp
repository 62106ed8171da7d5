#include "check/checker.hpp"

#include "check/name_table.hpp"
#include "check/names.hpp"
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

/// The variants in a type that no field holds.
void check_variants_of(const model::AliasDecl& declared, const std::string& subject,
                       Context& context) {
    if (model::has_tagging(declared.annotation) && declared.type->form != Form::Variant) {
        context.diagnostics.error(
            declared.where,
            fmt::format("{} is no std::variant, so it cannot have Tag or Untagged; give the word "
                        "to the variant's own alias, or to a base class",
                        subject));
        return;
    }
    model::MemberDecl holder;
    holder.where = declared.where;
    holder.type = declared.type;
    holder.aliases = {declared};
    check_variants(holder, subject, context);
}

void check_alias(const model::AliasDecl& alias, model::Header& checked, Context& context) {
    const std::string subject = fmt::format("alias '{}'", alias.name);
    check_words(alias.annotation, Subject::Alias, context.settings, context.diagnostics);
    check_type(*alias.type, {alias.where, subject}, context);
    if (model::has_tagging(alias.annotation)) {
        check_variants_of(alias, subject, context);
        const std::string place =
            fmt::format("{} {} {}", alias.name, alias.type->spelling, checked.aliases.size());
        checked.aliases.push_back({identifier_for(place), global_spelling(alias.type->spelling),
                                   properties_of(alias.annotation)});
    }
}

model::Container check_container(const model::TypeNode& type, Context& context) {
    const model::TypeDecl& declared = *type.declaration;
    const std::string subject = fmt::format("'{}'", declared.name);
    check_words(declared.annotation, Subject::Class, context.settings, context.diagnostics);
    check_type(type, {declared.where, "the base of " + subject}, context);
    check_variants_of({declared, &type}, subject, context);
    const auto refuse = [&](const model::Location& where, std::string_view what) {
        context.diagnostics.error(where, fmt::format("{} is stored as its base, so it cannot have "
                                                     "{}; hold the container in a field instead",
                                                     subject, what));
    };
    for (const std::string_view word : {"Name", "Alias", "Version", "Naming", "OmitEmpty",
                                        "OmitDefault", "AsArray", "TagValue"}) {
        if (declared.annotation.has(word)) {
            refuse(declared.annotation.find(word)->where, word);
        }
    }
    for (const model::MethodDecl& method : declared.methods) {
        if (model::is_hook(method.annotation) || model::is_accessor(method.annotation) ||
            model::is_method_reflected(declared.annotation, method.annotation, method.is_special)) {
            refuse(method.where, "reflected methods or hooks");
        }
    }
    return {describe_type(type, "", context), global_spelling(type.container->spelling)};
}

bool has_calls(const model::Class& type) {
    return !type.methods.empty() || !type.before_save.empty() || !type.after_load.empty() ||
           !type.migrate.empty() || !type.constructor.empty() ||
           std::ranges::any_of(type.fields, [](const model::Field& field) {
               return !field.accessor.empty() || !field.cpp_adapter.empty();
           });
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

void check_tags_differ(const model::Model& model, const std::vector<std::string>& files,
                       model::Diagnostics& diagnostics) {
    std::map<std::pair<std::string, std::string>, std::string> holders;
    for (std::size_t index = 0; index < model.headers.size(); ++index) {
        for (const model::Class& type : model.headers[index].classes) {
            const std::string& first =
                holders.try_emplace({type.tag_base, type.tag_value}, type.cpp_name).first->second;
            if (!type.tag_base.empty() && first != type.cpp_name) {
                diagnostics.error(
                    {files[index], type.is_shared ? 0 : type.line,
                     type.is_shared ? 0 : type.column},
                    fmt::format(R"('{}' and '{}' both have the tag "{}"; give one a TagValue)",
                                first, type.cpp_name, type.tag_value));
            }
        }
    }
}

/// A header that lacks a plain class's traits takes it for one that has none.
void check_traits_are_included(const model::Model& model, const std::vector<std::string>& files,
                               model::Diagnostics& diagnostics) {
    std::map<std::string, std::size_t> users;
    for (std::size_t index = 0; index < model.headers.size(); ++index) {
        for (const std::string& type : model.headers[index].types_with_traits) {
            users.try_emplace(type, index);
        }
    }
    for (std::size_t index = 0; index < model.headers.size(); ++index) {
        for (const std::string& type : model.headers[index].types_without_traits) {
            if (const auto user = users.find(type); user != users.end()) {
                diagnostics.error(
                    {files[index]},
                    fmt::format("'{}' has traits in {}, which this header does not see, so it "
                                "would be saved in two ways; "
                                "include them, or list them under 'includes' in reflgen.yaml",
                                type, files[user->second]));
            }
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
        if (type->form == Form::Class || type->form == Form::Enum || type->container != nullptr) {
            context.generate(*type);
        } else {
            check_type(*type, {type->declaration->where, "annotated declaration"}, context);
        }
    }
    model::Header checked;
    for (const model::AliasDecl& alias : header.aliases) {
        check_alias(alias, checked, context);
    }
    for (std::size_t done = 0; done < context.generated.size();) {
        const model::TypeNode& type = *context.generated[done++];
        check_reachable(*type.declaration, diagnostics);
        if (type.form == Form::Enum) {
            checked.enums.push_back(check_enum(type, context));
        } else if (type.container != nullptr) {
            checked.containers.push_back(check_container(type, context));
        } else {
            checked.classes.push_back(check_class(type, context));
        }
    }
    for (model::Class& type : checked.classes) {
        list_nested_types(type, checked);
    }
    checked.has_types = !context.generated.empty() || !checked.aliases.empty();
    checked.has_named_types = !checked.classes.empty() || !checked.enums.empty();
    checked.has_calls = std::ranges::any_of(checked.classes, has_calls);
    checked.undefined_pointees = std::move(context.undefined_pointees);
    checked.std_traits.assign(context.std_traits.begin(), context.std_traits.end());
    checked.types_without_traits.assign(context.types_without_traits.begin(),
                                        context.types_without_traits.end());
    checked.types_with_traits.assign(context.types_with_traits.begin(),
                                     context.types_with_traits.end());
    checked.used_entries = used_entries(context);
    return checked;
}

void check_target(model::Model& model, const std::vector<std::string>& files,
                  const model::Settings& settings, model::Diagnostics& diagnostics) {
    find_pointees(model, files, diagnostics);
    check_tags_differ(model, files, diagnostics);
    check_traits_are_included(model, files, diagnostics);
    warn_of_unused_entries(model, settings, diagnostics);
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
