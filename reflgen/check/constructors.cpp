// Classes that are built from their data: by aggregate initialization, or by a constructor.
#include "check/names.hpp"
#include "check/rules.hpp"
#include "model/naming.hpp"

#include <fmt/format.h>

#include <utility>

namespace reflgen::check {
namespace {

using Form = model::TypeNode::Form;

struct Member {
    const model::MemberDecl* field;
    const model::TypeDecl* owner;
};

std::vector<Member> reflected_fields(const model::TypeNode& type) {
    std::vector<Member> fields;
    for (const model::TypeNode* part : hierarchy_of(type)) {
        for (const model::MemberDecl& field : part->declaration->fields) {
            if (field.type != nullptr && field.type->form != Form::Extra) {
                fields.push_back({&field, part->declaration});
            }
        }
    }
    return fields;
}

/// Whether only a constructor can give it a value.
bool is_fixed(const model::MemberDecl& field) {
    return field.is_const || (field.accessor && field.accessor->setter.empty());
}

/// Whether it keeps the compiler from making a default constructor.
bool needs_value(const model::MemberDecl& field) {
    if (field.type == nullptr || field.accessor || field.initializer) {
        return false;
    }
    const model::TypeNode& type = *field.type;
    const bool is_scalar =
        type.form == Form::Enum ||
        (type.form == Form::Builtin && type.std_header.empty() && type.text != "value");
    return (field.is_const && is_scalar) || !has_default(type);
}

/// The constructor to call and the field for each of its parameters, or else why there is none.
struct Choice {
    const model::MethodDecl* constructor = nullptr;
    std::vector<Member> parameters{};
    std::string problem{};
};

Choice match_parameters(const model::TypeNode& type, const model::MethodDecl& constructor,
                        const model::Settings& settings) {
    Choice choice{&constructor};
    const std::vector<Member> fields = reflected_fields(type);
    for (const model::PassedDecl& parameter : constructor.parameters) {
        const auto found = std::ranges::find(
            fields, model::stem_of(parameter.name, settings.strip_prefixes),
            [&](const Member& member) {
                return model::stem_of(member.field->name, settings.strip_prefixes);
            });
        if (found == fields.end() && parameter.has_default) {
            break;
        }
        if (found == fields.end() ||
            std::ranges::count(choice.parameters, found->field, &Member::field) > 0) {
            return {&constructor,
                    {},
                    fmt::format("its parameter '{}' is named as no field", parameter.name)};
        }
        const std::string& wanted = found->field->type->spelling;
        const bool is_text = parameter.is_text && !parameter.spelling.ends_with('*') &&
                             wanted == "std::basic_string<char>";
        if (constructor.has_signature && parameter.spelling != wanted && !is_text) {
            return {&constructor,
                    {},
                    fmt::format("its parameter '{}' is a '{}', and the field a '{}'",
                                parameter.name, parameter.spelling, wanted)};
        }
        choice.parameters.push_back(*found);
    }
    return choice;
}

Choice choose(const model::TypeNode& type, const model::Settings& settings) {
    const model::TypeDecl& declared = *type.declaration;
    if (type.form != Form::Class || declared.is_abstract) {
        return {};
    }
    const auto is_marked = [](const model::MethodDecl& constructor) {
        return constructor.annotation.has("Enable");
    };
    if (const auto marked = std::ranges::find_if(declared.constructors, is_marked);
        marked != declared.constructors.end()) {
        return match_parameters(type, *marked, settings);
    }
    const std::vector<Member> fields = reflected_fields(type);
    if (has_default(type) &&
        std::ranges::none_of(fields, [](const Member& member) { return member.field->is_const; })) {
        return {};
    }
    Choice choice;
    if (declared.is_aggregate) {
        std::ranges::copy_if(
            fields, std::back_inserter(choice.parameters), [](const Member& member) {
                return needs_value(*member.field) ||
                       (member.field->is_const && !member.field->annotation.has("Transient"));
            });
        const bool is_own = std::ranges::count(choice.parameters, &declared, &Member::owner) ==
                                std::ssize(choice.parameters) &&
                            std::ranges::all_of(declared.bases, [](const model::BaseDecl& base) {
                                return has_default(*base.type);
                            });
        return is_own ? choice : Choice{};
    }
    if (declared.constructors.size() == 1 &&
        (declared.constructors[0].is_public || declared.has_body)) {
        choice = match_parameters(type, declared.constructors[0], settings);
    }
    return choice.problem.empty() ? choice : Choice{};
}

void check_marks(const model::TypeDecl& declared, Context& context) {
    bool is_any_marked = false;
    for (const model::MethodDecl& constructor : declared.constructors) {
        for (const model::Word& word : constructor.annotation.words) {
            if (word.name != "Enable" && word.name != "Disable") {
                context.diagnostics.error(word.where, "the only word for a constructor is Enable");
            }
        }
        if (constructor.annotation.has("Enable") && std::exchange(is_any_marked, true)) {
            context.diagnostics.error(constructor.where, "only one constructor can say Enable");
        } else if (constructor.annotation.has("Enable") && !constructor.is_public &&
                   !declared.has_body) {
            context.diagnostics.error(
                constructor.where,
                fmt::format("this constructor is not public; add REFLECTION_BODY({}) to the class",
                            declared.name));
        }
    }
}

/// Why a value cannot be made for it before its object is.
std::string_view argument_problem(const model::MemberDecl& field, const Context& context) {
    if (field.is_bit_field && field.is_const) {
        return "is a const bit-field; remove the const";
    }
    if (field.type->spelling.ends_with(']')) {
        return "is a C array, which a constructor cannot be given; use std::array";
    }
    return has_default(*field.type) ||
                   (field.saved == nullptr && !constructor_of(*field.type, context).empty())
               ? ""
               : "goes to a constructor, and cannot be made for that; give its type a default "
                 "constructor";
}

} // namespace

bool has_default(const model::TypeNode& type) {
    const auto has = [](const model::TypeNode* part) { return has_default(*part); };
    if (type.form == Form::Variant || type.text == "array" || type.text == "tuple") {
        return type.form == Form::Variant ? type.parts.empty() || has(type.parts[0])
                                          : std::ranges::all_of(type.parts, has);
    }
    if (type.form != Form::Class) {
        return true;
    }
    const model::TypeDecl& declared = *type.declaration;
    // A base's constructor may be protected, and an abstract one is made with its derived class.
    const auto base_has = [](const model::BaseDecl& base) {
        const model::TypeDecl* inner =
            base.type->form == Form::Class ? base.type->declaration : nullptr;
        return inner == nullptr || inner->defines_default ||
               ((inner->constructors.empty() || inner->has_default_constructor) &&
                std::ranges::none_of(inner->fields, needs_value));
    };
    return declared.is_default_constructible &&
           (declared.defines_default || (std::ranges::none_of(declared.fields, needs_value) &&
                                         std::ranges::all_of(declared.bases, base_has)));
}

bool is_needed_by_constructor(const model::TypeNode& owner, const model::MemberDecl& field) {
    return field.is_const && field.initializer && !field.annotation.has("Transient") &&
           owner.declaration->is_aggregate && !has_default(owner);
}

std::vector<model::Constructor> constructor_of(const model::TypeNode& type,
                                               const Context& context) {
    const Choice choice = choose(type, context.settings);
    if (choice.parameters.empty()) {
        return {};
    }
    model::Constructor constructor;
    constructor.is_aggregate = choice.constructor == nullptr;
    constructor.replaces =
        !constructor.is_aggregate && choice.constructor->annotation.has("Enable");
    for (const auto& [field, owner] : choice.parameters) {
        const auto index = static_cast<unsigned>(constructor.parameters.size());
        if (!constructor.is_aggregate && choice.constructor->parameters[index].has_default) {
            constructor.calls.push_back({index, constructor.parameters});
        }
        constructor.parameters.push_back({field_name(*field, *owner, context.settings), field->name,
                                          global_spelling(field->type->spelling), index});
        constructor.replaces = constructor.replaces || is_fixed(*field);
    }
    constructor.calls.push_back(
        {static_cast<unsigned>(constructor.parameters.size()), constructor.parameters});
    constructor.required = constructor.calls.front().count;
    return {constructor};
}

void check_constructor(const model::TypeNode& type, Context& context) {
    const model::TypeDecl& declared = *type.declaration;
    check_marks(declared, context);
    const Choice choice = choose(type, context.settings);
    if (!choice.problem.empty()) {
        context.diagnostics.error(
            choice.constructor->where,
            fmt::format(
                "this constructor cannot load '{}': {}; give each the name and the type of a field",
                declared.name, choice.problem));
        return;
    }
    const bool is_only_a_base =
        declared.is_abstract ||
        (!declared.constructors.empty() && !declared.has_default_constructor &&
         std::ranges::all_of(declared.constructors, &model::MethodDecl::is_protected));
    for (const auto& [field, owner] : reflected_fields(type)) {
        std::string problem;
        if (std::ranges::count(choice.parameters, field, &Member::field) > 0) {
            problem = argument_problem(*field, context);
        } else if (field->is_const && !field->annotation.has("Transient") && !is_only_a_base) {
            problem = fmt::format("is const, so only a constructor can load it; mark with "
                                  "META(Enable) a constructor of '{}' "
                                  "that has a parameter of its name, or remove the const, or mark "
                                  "the field META(Disable)",
                                  declared.name);
        }
        if (!problem.empty()) {
            context.diagnostics.error(field->where,
                                      fmt::format("field '{}' {}", field->name, problem));
        }
    }
}

} // namespace reflgen::check
