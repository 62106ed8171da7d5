#include "check/rules.hpp"

#include "check/names.hpp"

#include <fmt/format.h>

#include <map>

namespace reflgen::check {
namespace {

using Form = model::TypeNode::Form;

bool is_reflected(const model::TypeDecl& owner, const model::MethodDecl& method) {
    return model::is_method_reflected(owner.annotation, method.annotation, method.is_special);
}

void refuse(const model::MethodDecl& method, std::string_view why, Context& context) {
    context.diagnostics.error(method.where, fmt::format("method '{}' {}", method.name, why));
}

bool reaches_move_only(const model::TypeNode* type, std::set<const model::TypeNode*>& seen) {
    if (type == nullptr || !seen.insert(type).second) {
        return false;
    }
    if (type->form == Form::Pointer) {
        using enum model::TypeNode::Ownership;
        return type->ownership == Ours || type->ownership == Unique;
    }
    std::vector<const model::TypeNode*> inner = type->parts;
    if (type->form == Form::Class) {
        std::ranges::transform(type->declaration->fields, std::back_inserter(inner),
                               &model::MemberDecl::type);
        std::ranges::transform(type->declaration->bases, std::back_inserter(inner),
                               &model::BaseDecl::type);
    }
    return std::ranges::any_of(inner,
                               [&](const auto* part) { return reaches_move_only(part, seen); });
}

/// Why generated code could not pass it, if it could not.
std::string passing_problem(const model::PassedDecl& passed) {
    const model::TypeNode* type = passed.type;
    if (type != nullptr && type->spelling.empty()) {
        return "passes a type that has no name";
    }
    if (type != nullptr && passed.is_by_value && type->form == Form::Class &&
        type->declaration->defined_in == nullptr) {
        return fmt::format("passes '{}' by value, which this header only declares", type->spelling);
    }
    return {};
}

std::string problem_of(const model::MethodDecl& method) {
    std::string problem = method.problem.empty() ? passing_problem(method.result) : method.problem;
    for (const model::PassedDecl& parameter : method.parameters) {
        problem = problem.empty() ? passing_problem(parameter) : problem;
    }
    return problem;
}

model::Passed describe_passed(const model::PassedDecl& declared, std::size_t index,
                              Context& context) {
    model::Passed passed{declared.name,
                         "string",
                         global_spelling(declared.spelling),
                         "::std::string",
                         static_cast<unsigned>(index),
                         true,
                         declared.is_by_value,
                         false,
                         declared.has_default};
    if (const model::TypeNode* type = declared.type) {
        passed.type = type_name(*type, context);
        passed.cpp_value_type = global_spelling(type->spelling);
        passed.is_reflected = adopt_type(*type, context);
        passed.is_move_only = declared.is_by_value && holds_move_only(*type);
    }
    return passed;
}

model::Method describe_method(const model::MethodDecl& declared, Context& context) {
    model::Method method;
    static_cast<model::Named&>(method) = describe(declared, name_or(declared, declared.name));
    method.is_const = declared.is_const;
    method.is_static = declared.is_static;
    if (declared.result.type != nullptr || declared.result.is_text) {
        method.result.push_back(describe_passed(declared.result, 0, context));
    }
    for (const model::PassedDecl& parameter : declared.parameters) {
        if (parameter.has_default) {
            method.calls.push_back(
                {static_cast<unsigned>(method.parameters.size()), method.parameters});
        }
        method.parameters.push_back(describe_passed(parameter, method.parameters.size(), context));
    }
    method.calls.push_back({static_cast<unsigned>(method.parameters.size()), method.parameters});
    method.required = method.calls.front().count;
    return method;
}

} // namespace

bool holds_move_only(const model::TypeNode& type) {
    std::set<const model::TypeNode*> seen;
    return reaches_move_only(&type, seen);
}

void check_method_words(const model::TypeDecl& owner, Context& context) {
    for (const model::MethodDecl& method : owner.methods) {
        model::Annotation own = method.annotation;
        if (model::is_accessor(own)) {
            // The others are its field's.
            std::erase_if(own.words, [](const model::Word& word) {
                return word.name != "Get" && word.name != "Set";
            });
        }
        check_words(own, Subject::Method, context.settings, context.diagnostics);
        const bool is_used = is_reflected(owner, method) || model::is_hook(method.annotation) ||
                             (model::is_accessor(own) && !method.annotation.has("Disable"));
        if (is_used && !method.is_public && !owner.has_body) {
            refuse(method,
                   fmt::format("is not public; add REFLECTION_BODY({}) to the class", owner.name),
                   context);
        } else if (is_used && method.is_special) {
            refuse(method, method.problem + ", so it cannot be reflected", context);
        } else if (!is_used && !method.annotation.has("Disable") &&
                   !method.annotation.words.empty()) {
            refuse(method,
                   "has META, but its class takes only the methods that say Enable; add Enable or "
                   "Disable",
                   context);
        }
    }
}

std::vector<model::Method> check_methods(const model::TypeDecl& owner, Context& context) {
    std::vector<model::Method> methods;
    std::map<std::string, int> overloads;
    for (const model::MethodDecl& method : owner.methods) {
        if (!is_reflected(owner, method) || method.is_special) {
            continue;
        }
        if (const std::string problem = problem_of(method); !problem.empty()) {
            refuse(method,
                   problem + ", so it cannot be reflected; change that, or mark it META(Disable)",
                   context);
        } else if (method.has_signature) {
            methods.push_back(describe_method(method, context));
            // A name cannot begin with a digit, so this is no field's or other method's id.
            methods.back().id = fmt::format("{}_{}", overloads[method.name]++, method.name);
        }
    }
    return methods;
}

std::vector<model::Hook> check_hooks(const model::TypeDecl& owner, std::string_view word,
                                     Context& context) {
    std::vector<model::Hook> hooks;
    for (const model::MethodDecl& method : owner.methods) {
        if (!method.annotation.has(word) || method.is_special) {
            continue;
        }
        const bool takes_context = method.parameters.size() == 1 &&
                                   method.parameters[0].spelling == "const reflgen::Context &";
        const std::string& result = method.result.spelling;
        const bool fits = !method.is_static && (takes_context || method.parameters.empty()) &&
                          (result == "void" || result == "reflgen::Result<void>");
        if (!method.problem.empty() || (method.has_signature && !fits)) {
            refuse(method,
                   !method.problem.empty() ? method.problem
                                           : "is a hook, so it must take nothing or a const "
                                             "reflgen::Context&, return void or "
                                             "reflgen::Result<void>, and not be static",
                   context);
        }
        hooks.push_back({method.name, takes_context});
    }
    return hooks;
}

} // namespace reflgen::check
