#include "check/rules.hpp"

#include "check/names.hpp"
#include "model/bases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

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
        if (type.has_traits) {
            (*type.has_traits ? m_context.types_with_traits : m_context.types_without_traits)
                .insert(type.spelling);
        }
        switch (type.form) {
        case Form::Broken: return false;
        case Form::Unsupported: return refuse(type, type.text);
        case Form::Extra:
            return &type == &m_root || refuse(type, "must be a member itself; use reflgen::Value");
        case Form::Link: return check_linked(*type.parts[0]);
        case Form::Enum:
        case Form::Class: return check_declared(type);
        default: break;
        }
        if (type.form == Form::Variant && !check_alternatives(type)) {
            return false;
        }
        if (type.container != nullptr) {
            generate_if_shared(type);
        }
        if (!type.std_header.empty()) {
            m_context.std_traits.insert(type.std_header);
        }
        return std::ranges::all_of(type.parts,
                                   [&](const auto* part) { return check_part(type, *part); });
    }

private:
    bool check_part(const model::TypeNode& whole, const model::TypeNode& part) {
        const bool is_optional_value = whole.form == Form::Optional && part.text == "value";
        if ((whole.form == Form::Optional || whole.form == Form::Pointer) && is_nullable(part) &&
            !is_optional_value) {
            return refuse(whole, "has two ways to be empty, and null would stand for both; "
                                 "remove one layer");
        }
        if (whole.form == Form::Pointer) {
            return check_pointee(whole, part);
        }
        if (!check(part)) {
            return false;
        }
        if (whole.form == Form::Foreign || whole.text == "array" || whole.text == "tuple" ||
            has_default(part)) {
            return true;
        }
        if (part.form != Form::Class || whole.std_header.empty() || whole.form == Form::Adapter) {
            return refuse(part, part.form == Form::Class
                                    ? "has no default constructor, which only the standard "
                                      "containers can do without; give it one, which may be private"
                                    : "holds a class with no default constructor, and so cannot be "
                                      "made while loading; use a STRUCT in its place");
        }
        return !constructor_of(part, m_context).empty() ||
               refuse(
                   part,
                   "cannot be made while loading; give it a default constructor, which may be "
                   "private, or "
                   "mark with META(Enable) a constructor whose parameters are named as its fields");
    }

    bool check_pointee(const model::TypeNode& pointer, const model::TypeNode& pointee) {
        using enum model::TypeNode::Ownership;
        if (pointee.form == Form::Class && pointee.declaration->defined_in == nullptr) {
            // Only declared: its tables come from the header that defines it.
            if (pointer.ownership == Unique) {
                m_context.undefined_pointees.push_back({pointee.spelling,
                                                        pointee.spelling,
                                                        "",
                                                        "",
                                                        {},
                                                        m_use.where.line,
                                                        m_use.where.column});
            }
            return true;
        }
        if (!check(pointee)) {
            return false;
        }
        if (pointer.ownership == Ours && pointee.form != Form::Class) {
            return refuse(pointer, "must point at a CLASS or STRUCT; use std::unique_ptr");
        }
        if (is_polymorphic(pointee) && !pointee.declaration->annotation.is_present &&
            pointee.declaration->annotation.words.empty()) {
            return refuse(pointee, "is polymorphic and not reflected; declare it and the classes "
                                   "that derive from it with CLASS or STRUCT");
        }
        const bool is_standard = pointer.ownership == Unique || pointer.ownership == Shared;
        if (is_standard && !m_context.settings.has_rtti && is_polymorphic(pointee)) {
            return refuse(pointer,
                          "cannot tell its object's real type without RTTI; use reflgen::Ptr");
        }
        return true;
    }

    bool check_linked(const model::TypeNode& target) {
        if (target.form == Form::Class && target.declaration->defined_in == nullptr) {
            return true;
        }
        return target.form == Form::Class || target.form == Form::Foreign ||
                       target.form == Form::Broken
                   ? check(target)
                   : refuse(target, "is no class that is saved by its fields, so a Link cannot "
                                    "lead to it; wrap it in a STRUCT");
    }

    bool check_alternatives(const model::TypeNode& variant) {
        std::set<std::string> names;
        for (const model::TypeNode* part : variant.parts) {
            if (const std::string name = type_name(*part, m_context); !names.insert(name).second) {
                return refuse(
                    variant,
                    fmt::format(
                        R"(has two alternatives that are called "{}" in files; wrap one in a STRUCT)",
                        name));
            }
        }
        return true;
    }

    bool check_declared(const model::TypeNode& type) {
        const model::TypeDecl& declared = *type.declaration;
        if (declared.defined_in == nullptr) {
            return refuse(type, "is not defined in this header or those it includes; include "
                                "its header");
        }
        if (type.form == Form::Class && !declared.is_reflected) {
            return refuse(type,
                          "is not reflected, as " + why_not_plain(declared) + ", or give it traits",
                          {{declared.where, fmt::format("'{}' is declared here", declared.name)}});
        }
        generate_if_shared(type);
        return true;
    }

    void generate_if_shared(const model::TypeNode& type) {
        if (is_shared(*type.declaration)) {
            m_context.generate(type);
            std::set<model::Note>& uses = m_context.uses[type.spelling];
            uses.insert(m_use.notes.begin(), m_use.notes.end());
            if (m_use.notes.empty()) {
                uses.insert({m_use.where, fmt::format("this {} needs '{}'; change its type{}",
                                                      m_use.subject, type.spelling, m_use.escape)});
            }
        }
    }

    bool refuse(const model::TypeNode& type, std::string_view why,
                std::vector<model::Note> notes = {}) {
        notes.insert(notes.end(), m_use.notes.begin(), m_use.notes.end());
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

std::string_view kind_name(const model::TypeNode& type) {
    switch (type.form) {
    case Form::Enum: return "enum";
    case Form::Class:
    case Form::Foreign: return "class";
    case Form::Adapter: return "adapter";
    case Form::Pointer: return type.parts.empty() ? "object" : "pointer";
    default: break;
    }
    static const std::map<std::string_view, std::string_view> kinds{
        {"byte", "integer"},  {"char", "integer"},    {"duration", "adapter"}, {"f32", "float"},
        {"f64", "float"},     {"bitset", "adapter"},  {"date", "adapter"},     {"time", "adapter"},
        {"list", "sequence"}, {"monostate", "class"}, {"path", "adapter"},
    };
    if (const auto kind = kinds.find(type.text); kind != kinds.end()) {
        return kind->second;
    }
    return type.text.starts_with('i') || type.text.starts_with('u') ? "integer"
                                                                    : std::string_view(type.text);
}

model::TypeShape shape_of(const model::TypeNode& type, const Context& context,
                          std::set<const model::TypeNode*>& enclosing) {
    const bool is_reflected = type.form == Form::Class || type.form == Form::Enum;
    model::TypeShape shape{type_name(type, context),
                           std::string(kind_name(type)),
                           is_reflected ? identifier_for(type.spelling) : "",
                           type.extent,
                           false,
                           {}};
    shape.is_typed = is_typed_pointer(type);
    if (type.form != Form::Foreign && enclosing.insert(&type).second) {
        for (const model::TypeNode* part : type.parts) {
            shape.parts.push_back(shape_of(*part, context, enclosing));
        }
        enclosing.erase(&type);
    }
    return shape;
}

} // namespace

std::string why_not_plain(const model::TypeDecl& declared) {
    const std::vector<std::string>& hidden = declared.hidden_fields;
    if (hidden.empty()) {
        return fmt::format(
            "its destructor may free what its data refers to; if that data is all there is to it, "
            R"(say so under 'reflect' in reflgen.yaml with "{}": {{class: Fields}})",
            model::plain_name(declared));
    }
    return fmt::format(
        "its member{} '{}' {} not public; declare it with CLASS or STRUCT, or name its "
        "getters and setters under 'reflect' in reflgen.yaml",
        hidden.size() > 1 ? "s" : "", fmt::join(hidden, "', '"), hidden.size() > 1 ? "are" : "is");
}

std::vector<model::Note> uses_of(const model::TypeNode& type, const Context& context) {
    const auto uses = context.uses.find(type.spelling);
    return uses == context.uses.end() || type.declaration->annotation.is_present
               ? std::vector<model::Note>()
               : std::vector(uses->second.begin(), uses->second.end());
}

bool is_polymorphic(const model::TypeNode& type) {
    return type.form == Form::Class &&
           (type.declaration->has_virtual_methods ||
            std::ranges::any_of(type.declaration->bases, [](const model::BaseDecl& base) {
                return is_polymorphic(*base.type);
            }));
}

bool is_typed_pointer(const model::TypeNode& type) {
    return type.form == Form::Pointer &&
           (type.ownership == model::TypeNode::Ownership::Ours || type.keeps_type_name ||
            (!type.parts.empty() && is_polymorphic(*type.parts[0])));
}

void check_type(const model::TypeNode& type, const Use& use, Context& context) {
    TypeChecker(type, use, context).check(type);
}

bool adopt_type(const model::TypeNode& type, Context& context) {
    model::Diagnostics errors;
    Context trial{.header = context.header,
                  .settings = context.settings,
                  .diagnostics = errors,
                  .is_trial = true};
    const model::Location nowhere;
    const Use use{nowhere, ""};
    if (context.is_trial || !TypeChecker(type, use, trial).check(type)) {
        return false;
    }
    // Nobody asked for a plain class to be reflected, so what it cannot do is no mistake.
    for (std::size_t done = 0; done < trial.generated.size();) {
        const model::TypeNode& part = *trial.generated[done++];
        if (part.form == Form::Class && !part.declaration->annotation.is_present) {
            check_class(part, trial);
        }
    }
    return !errors.failed() && trial.undefined_pointees.empty() &&
           TypeChecker(type, use, context).check(type);
}

model::TypeShape describe_shape(const model::TypeNode& type, const Context& context) {
    std::set<const model::TypeNode*> enclosing;
    return shape_of(type, context, enclosing);
}

} // namespace reflgen::check
