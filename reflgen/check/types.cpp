#include "check/types.hpp"

#include <fmt/core.h>

namespace reflgen::check {
namespace {

using Form = model::TypeNode::Form;

bool is_nullable(const model::TypeNode& type) {
    if (type.form == Form::Adapter) {
        return type.parts[0] != &type && is_nullable(*type.parts[0]);
    }
    return type.form == Form::Optional || type.form == Form::Pointer ||
           (type.form == Form::Builtin && type.text == "value");
}

class TypeChecker {
public:
    TypeChecker(const model::TypeNode& root, const Use& use, Context& context)
        : m_root(root), m_use(use), m_context(context) {}

    /// Returns false after an error.
    bool check(const model::TypeNode& type) {
        if (!m_seen.insert(&type).second) {
            return true;
        }
        switch (type.form) {
        case Form::Broken: return false;
        case Form::Unsupported: return refuse(type, type.text);
        case Form::Extra:
            return &type == &m_root || refuse(type, "must be a member itself; use reflgen::Value");
        case Form::Enum:
        case Form::Class: return check_declared(type);
        default: break;
        }
        if (type.traits_in != nullptr && !m_context.sees(type.traits_in)) {
            return refuse(type, "has traits that this header does not include; include them here "
                                "or under 'includes' in reflgen.yaml");
        }
        if (!type.std_header.empty()) {
            m_context.std_traits.insert(type.std_header);
        }
        return std::ranges::all_of(type.parts,
                                   [&](const auto* part) { return check_part(type, *part); });
    }

private:
    bool check_part(const model::TypeNode& whole, const model::TypeNode& part) {
        if ((whole.form == Form::Optional || whole.form == Form::Pointer) && is_nullable(part)) {
            return refuse(whole, "has two ways to be empty, and null would stand for both; "
                                 "remove one layer");
        }
        const bool is_class = part.form == Form::Class;
        if (whole.form == Form::Pointer && is_class &&
            !m_context.sees(part.declaration->defined_in)) {
            return true; // Only declared: its tables come from the header that defines it.
        }
        if (whole.form != Form::Pointer && whole.form != Form::Foreign && is_class &&
            part.declaration->annotation.is_present &&
            !part.declaration->is_default_constructible) {
            return refuse(part, "cannot be made while loading; give it a default constructor, "
                                "which may be private");
        }
        return check(part);
    }

    bool check_declared(const model::TypeNode& type) {
        const model::TypeDecl& declared = *type.declaration;
        if (!m_context.sees(declared.defined_in)) {
            return refuse(type, "is not defined in this header or those it includes; include "
                                "its header");
        }
        if (type.form == Form::Class && !declared.annotation.is_present) {
            return refuse(type,
                          "is not reflected; declare it with CLASS or STRUCT, or give it traits",
                          {{declared.where, fmt::format("'{}' is declared here", declared.name)}});
        }
        if (is_shared(declared)) {
            m_context.generate(type);
        }
        return true;
    }

    bool refuse(const model::TypeNode& type, std::string_view why,
                std::vector<model::Note> notes = {}) {
        const std::string what =
            type.spelling.empty() ? "its type" : fmt::format("'{}'", type.spelling);
        m_context.diagnostics.error(
            m_use.where, fmt::format("{}: {} {}{}", m_use.subject, what, why, m_use.escape),
            std::move(notes));
        return false;
    }

    const model::TypeNode& m_root;
    const Use& m_use;
    Context& m_context;
    std::set<const model::TypeNode*> m_seen;
};

} // namespace

void check_type(const model::TypeNode& type, const Use& use, Context& context) {
    TypeChecker(type, use, context).check(type);
}

std::string_view kind_name(const model::TypeNode& type) {
    switch (type.form) {
    case Form::Enum: return "enum";
    case Form::Class:
    case Form::Foreign: return "class";
    case Form::Adapter: return "adapter";
    case Form::Sequence: return "sequence";
    case Form::Pointer: return "pointer";
    default: break;
    }
    if (type.text == "f32" || type.text == "f64") {
        return "float";
    }
    const bool is_integer =
        type.text == "char" || type.text.starts_with('i') || type.text.starts_with('u');
    return is_integer ? "integer" : std::string_view(type.text);
}

} // namespace reflgen::check
