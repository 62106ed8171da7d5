// Whether a reader can tell the alternatives of a variant with Tag or Untagged apart. The reader's
// side is in runtime/src/codec/tags.cpp.
#include "check/names.hpp"
#include "check/rules.hpp"

#include <fmt/format.h>

#include <map>

namespace reflgen::check {
namespace {

using Form = model::TypeNode::Form;
using Kinds = std::set<std::string_view>;

constexpr std::string_view null = "null";
constexpr std::string_view object = "an object";

bool is_transparent(const model::TypeNode& type) {
    return type.form == Form::Adapter || type.form == Form::Optional ||
           (type.form == Form::Pointer && !is_typed_pointer(type) && !type.shares);
}

const model::TypeNode& innermost(const model::TypeNode& type) {
    const model::TypeNode* inner = &type;
    for (std::set<const model::TypeNode*> seen;
         is_transparent(*inner) && seen.insert(inner).second;) {
        inner = inner->parts[0];
    }
    return *inner;
}

std::string_view kind_of_builtin(std::string_view name) {
    if (name == "bool") {
        return "true or false";
    }
    const bool is_text =
        name == "string" || name == "path" || name == "time" || name == "date" || name == "bitset";
    return is_text ? "a string" : "a number";
}

class VariantRules {
public:
    VariantRules(const model::MemberDecl& field, const std::string& subject, Context& context)
        : m_field(field), m_subject(subject), m_context(context) {}

    void check(const model::TypeNode& type) {
        if (type.form == Form::Variant) {
            const model::Annotation words = tagging_of(type, &m_field);
            if (words.has("Untagged")) {
                check_untagged(type);
            } else if (words.has("Tag")) {
                check_tagged(type, words);
            }
        } else if ((type.form == Form::Optional || type.form == Form::Pointer) &&
                   !type.parts.empty() && is_untagged(innermost(*type.parts[0])) &&
                   kinds_of_alternatives(innermost(*type.parts[0])).contains(null)) {
            refuse(fmt::format(
                "'{}' has two ways to be empty, and null would stand for both; remove one",
                type.spelling));
        }
    }

private:
    void refuse(std::string_view why) {
        m_context.diagnostics.error(m_field.where, fmt::format("{}: {}", m_subject, why));
    }

    [[nodiscard]] bool is_untagged(const model::TypeNode& type) const {
        return type.form == Form::Variant && tagging_of(type, &m_field).has("Untagged");
    }

    [[nodiscard]] bool has_word(const model::TypeNode& type, std::string_view word) const {
        return m_field.annotation.has(word) ||
               (type.declaration != nullptr && type.declaration->annotation.has(word));
    }

    /// Whether its fields are the keys of its object.
    [[nodiscard]] bool has_open_keys(const model::TypeNode& type) const {
        return (type.form == Form::Class || type.form == Form::Foreign) &&
               !has_word(type, "AsArray") && owner_of_word(type, "Content") == nullptr;
    }

    void check_tagged(const model::TypeNode& variant, const model::Annotation& words) {
        const std::string key = words.value_of("Tag");
        std::map<std::string, const model::TypeNode*> values;
        for (const model::TypeNode* part : variant.parts) {
            const auto [first, is_new] = values.try_emplace(tag_value_of(*part, m_context), part);
            if (!is_new) {
                refuse(fmt::format(R"('{}' and '{}' both have the tag "{}"; give one a TagValue)",
                                   first->second->spelling, part->spelling, first->first));
            }
            if (words.has("Content") || part->text == "monostate" || part->form == Form::Broken ||
                part->form == Form::Unsupported) {
                continue;
            }
            if (!has_open_keys(*part)) {
                refuse(fmt::format(
                    R"('{}' is not written as the keys of a class, so the tag cannot stand among them; add Content:"data")",
                    part->spelling));
            } else if (has_key(*part, key, m_context)) {
                refuse(fmt::format(
                    R"('{}' has a field called "{}", as the tag is; remove the field, or give it another Name)",
                    part->spelling, key));
            }
        }
    }

    [[nodiscard]] Kinds kinds_of(const model::TypeNode& type) const {
        Kinds kinds;
        const model::TypeNode* inner = &type;
        for (std::set<const model::TypeNode*> seen;
             is_transparent(*inner) || inner->form == Form::Pointer; inner = inner->parts[0]) {
            if (inner->form != Form::Adapter) {
                kinds.insert(null);
            }
            if (!is_transparent(*inner)) {
                kinds.insert(object);
            }
            if (is_typed_pointer(*inner) || !seen.insert(inner).second) {
                return kinds;
            }
        }
        if (inner->text == "value") {
            return {null, "true or false", "a number", "a string", "an array", object};
        }
        kinds.insert(kind_of(*inner));
        return kinds;
    }

    [[nodiscard]] std::string_view kind_of(const model::TypeNode& type) const {
        const std::string& text = type.text;
        if (type.form == Form::Enum || text == "duration") {
            return has_word(type, "AsNumber") ||
                           (type.form == Form::Enum && type.declaration->enumerators.empty())
                       ? "a number"
                       : "a string";
        }
        if (type.form == Form::Builtin && text != "monostate") {
            return kind_of_builtin(text);
        }
        if (type.form != Form::Container) {
            return type.form != Form::Variant && has_word(type, "AsArray") ? "an array" : object;
        }
        if (text == "map") {
            const std::string_view key = *kinds_of(*type.parts[0]).begin();
            const bool is_text = (key == "a string" || key == "a number") &&
                                 !innermost(*type.parts[0]).text.starts_with('f') &&
                                 kinds_of(*type.parts[0]).size() == 1;
            return is_text && !type.allows_repeats ? object : "an array";
        }
        return type.is_contiguous && !type.limit && type.parts[0]->text == "byte" ? "a string"
                                                                                  : "an array";
    }

    [[nodiscard]] Kinds kinds_of_alternative(const model::TypeNode& part) const {
        return part.text == "monostate" ? Kinds{null} : kinds_of(part);
    }

    [[nodiscard]] Kinds kinds_of_alternatives(const model::TypeNode& variant) const {
        Kinds kinds;
        for (const model::TypeNode* part : variant.parts) {
            kinds.merge(kinds_of_alternative(*part));
        }
        return kinds;
    }

    /// Whether the class has a Required key that the other cannot have written.
    [[nodiscard]] bool rules_out(const model::TypeNode& type, const model::TypeNode& other) const {
        return has_open_keys(type) && has_open_keys(other) &&
               std::ranges::any_of(members_of(type, m_context), [&](const StoredMember& member) {
                   return member.has("Required") && !has_key(other, member.name, m_context);
               });
    }

    void check_untagged(const model::TypeNode& variant) {
        for (auto part = variant.parts.begin(); part != variant.parts.end(); ++part) {
            const model::TypeNode& inner = innermost(**part);
            if (inner.form == Form::Broken || inner.form == Form::Unsupported) {
                return;
            }
            if (inner.form == Form::Variant && !tagging_of(inner, &m_field).has("Tag")) {
                refuse(fmt::format("'{}' is Untagged, so a variant right inside it needs a Tag; or "
                                   "make one variant of the two",
                                   variant.spelling));
                return;
            }
            std::for_each(variant.parts.begin(), part,
                          [&](const model::TypeNode* earlier) { check_differ(*earlier, **part); });
        }
    }

    void check_differ(const model::TypeNode& one, const model::TypeNode& other) {
        for (const std::string_view kind : kinds_of_alternative(one)) {
            if (!kinds_of_alternative(other).contains(kind) ||
                (kind == object && (rules_out(innermost(one), innermost(other)) ||
                                    rules_out(innermost(other), innermost(one))))) {
                continue;
            }
            const bool are_classes =
                kind == object && has_open_keys(innermost(one)) && has_open_keys(innermost(other));
            refuse(fmt::format(
                "'{}' and '{}' can both be {}, so Untagged cannot tell them apart; {}, or use Tag",
                one.spelling, other.spelling, kind,
                are_classes ? "give one a Required field that the other lacks"
                            : "keep only one of them"));
            return;
        }
    }

    const model::MemberDecl& m_field;
    const std::string& m_subject;
    Context& m_context;
};

} // namespace

std::vector<model::AliasDecl> aliases_in(const model::MemberDecl& field) {
    std::vector<model::AliasDecl> aliases = field.aliases;
    for_each_reached(*field.stored_type(), [&](const model::TypeNode& part) {
        if (part.container == nullptr) {
            return;
        }
        for (model::AliasDecl alias : part.declaration->aliases) {
            // The class takes the words of the alias that it derives from, unless it has its own.
            if (alias.type != part.container || !model::has_tagging(part.declaration->annotation)) {
                alias.type = alias.type == part.container ? &part : alias.type;
                aliases.push_back(std::move(alias));
            }
        }
    });
    return aliases;
}

model::Annotation tagging_of(const model::TypeNode& variant, const model::MemberDecl* field) {
    if (field != nullptr && model::has_tagging(field->annotation)) {
        return field->annotation;
    }
    for (const model::AliasDecl& alias :
         field != nullptr ? aliases_in(*field) : std::vector<model::AliasDecl>()) {
        if (alias.type == &variant) {
            return alias.annotation;
        }
    }
    return variant.container != nullptr ? variant.declaration->annotation : model::Annotation();
}

void check_variants(const model::MemberDecl& field, const std::string& subject, Context& context) {
    VariantRules rules(field, subject, context);
    for_each_reached(*field.stored_type(), [&](const model::TypeNode& part) { rules.check(part); });
}

} // namespace reflgen::check
