#include "check/checker.hpp"
#include "check/names.hpp"
#include "check/rules.hpp"

#include <utility>

namespace reflgen::check {
namespace {

using Form = model::TypeNode::Form;
using model::Shape;

void sort_and_merge(std::vector<std::string>& names) {
    const std::set<std::string> sorted(names.begin(), names.end());
    names.assign(sorted.begin(), sorted.end());
}

std::vector<std::string> aliases_of(const model::Declared& declared) {
    std::vector<std::string> aliases;
    for (const model::Word& word : declared.annotation.words) {
        if (word.name == "Alias") {
            aliases.push_back(word.value.value_or(""));
        }
    }
    sort_and_merge(aliases);
    return aliases;
}

Value number_of(const model::EnumeratorDecl& enumerator) {
    return enumerator.value.starts_with('-') ? Value(std::stoll(enumerator.value))
                                             : Value(std::stoull(enumerator.value));
}

class Describer {
public:
    explicit Describer(const Context& context) : m_context(context) {}

    model::HeaderSchema describe() {
        std::vector<const model::TypeNode*> own = m_context.header.types;
        std::ranges::transform(m_context.header.aliases, std::back_inserter(own),
                               &model::AliasDecl::type);
        for (const model::TypeNode* type : own) {
            shape_of(*type, false);
        }
        while (!m_waiting.empty()) {
            const model::TypeNode& type = *m_waiting.back();
            m_waiting.pop_back();
            describe_type(type, m_described.schema.types[type.spelling]);
        }
        for (const model::TypeNode* type : own) {
            if (type->form == Form::Class || type->form == Form::Enum) {
                m_described.schema.types[type->spelling].is_indirect = false;
            }
        }
        return std::move(m_described);
    }

private:
    Shape refer_to(const model::TypeNode& type) {
        if (m_described.schema.types.try_emplace(type.spelling).second) {
            m_waiting.push_back(&type);
        }
        return {"type", {}, type.spelling};
    }

    Shape shape_of(const model::TypeNode& type, bool takes_adapter = true) {
        if (type.adapted_to != nullptr && takes_adapter) {
            return shape_of(*type.adapted_to);
        }
        if (type.form == Form::Class || type.form == Form::Enum || type.form == Form::Foreign) {
            return with_field_words(type, refer_to(type));
        }
        if (type.form == Form::Broken || type.form == Form::Unsupported ||
            type.form == Form::Extra) {
            // Only the scanned headers have been checked, and not those that they include.
            m_context.diagnostics.error(
                m_where,
                "the lock cannot hold '" + type.spelling +
                    "', which cannot be saved; 'reflgen generate' on this header says why");
            return {"value"};
        }
        // A container of itself has no class in between to refer to.
        if (!m_enclosing.insert(&type).second) {
            return {"self"};
        }
        Shape shape{type.text};
        const model::MemberDecl* field = std::exchange(
            m_field, is_typed_pointer(type) || type.form == Form::Link ? nullptr : m_field);
        for (const model::TypeNode* part : type.parts) {
            shape.parts.push_back(shape_of(*part));
        }
        m_field = field;
        m_enclosing.erase(&type);
        switch (type.form) {
        case Form::Adapter: return shape.parts[0];
        case Form::Pointer: return as_pointer(type, std::move(shape));
        case Form::Variant: return with_tagging(tagging_of(type, m_field), std::move(shape));
        default: return with_facts(type, std::move(shape));
        }
    }

    Shape with_field_words(const model::TypeNode& type, Shape shape) const {
        const bool is_enum = type.form == Form::Enum;
        if (m_field == nullptr || !m_field->annotation.has(is_enum ? "AsNumber" : "AsArray")) {
            return shape;
        }
        return {is_enum ? "as_number" : "as_array",
                {std::move(shape)},
                is_enum ? "" : field_order(type)};
    }

    static Shape with_tagging(const model::Annotation& words, Shape shape) {
        if (!model::has_tagging(words)) {
            return shape;
        }
        return {words.has("Tag") ? "tagged" : "untagged",
                {std::move(shape)},
                words.value_of("Tag") + (words.has("Content") ? "," : "") +
                    words.value_of("Content")};
    }

    [[nodiscard]] bool is_saved(const StoredMember& member, const model::TypeNode& whole) const {
        if (member.type->form == Form::Extra || member.has("Transient")) {
            return false;
        }
        // A derived class's constructor may take what a base has only a getter for.
        return member.declared == nullptr || !member.declared->accessor ||
               !member.declared->accessor->setter.empty() ||
               std::ranges::any_of(
                   constructor_of(whole, m_context), [&](const model::Constructor& constructor) {
                       return std::ranges::count(constructor.parameters, member.name,
                                                 &model::Initialized::name) > 0;
                   });
    }

    [[nodiscard]] std::string field_order(const model::TypeNode& type) const {
        std::string order;
        for (const StoredMember& member : members_of(type, m_context)) {
            order += is_saved(member, type) ? (order.empty() ? "" : ",") + member.name : "";
        }
        return order;
    }

    static Shape as_pointer(const model::TypeNode& type, Shape shape) {
        if (shape.parts.empty()) {
            return shape;
        }
        shape.kind = type.shares ? "shared" : "pointer";
        if (type.is_weak) {
            shape.kind = "weak";
        }
        if (type.keeps_type_name || type.ownership == model::TypeNode::Ownership::Ours) {
            shape.parts = {Shape{"polymorphic", shape.parts}};
        }
        return shape;
    }

    static Shape with_facts(const model::TypeNode& type, Shape shape) {
        if (type.limit) {
            shape.kind = shape.kind == "string" ? "short_string" : "array";
            shape.size = *type.limit;
        } else if (shape.kind == "array" || shape.kind == "bitset") {
            shape.size = std::stoull(type.extent);
        } else if (shape.kind == "time" || shape.kind == "date") {
            return {"time", {}, shape.kind == "time" ? type.precision : "date"};
        } else if (shape.kind == "duration") {
            shape.text = type.extent;
        } else if (type.allows_repeats) {
            shape.kind = "multi" + shape.kind;
        } else if (shape.kind == "list" && type.is_contiguous && type.parts[0]->text == "byte") {
            return {"bytes"};
        }
        return shape;
    }

    void describe_type(const model::TypeNode& type, model::StoredType& stored) {
        const model::TypeDecl& declared = *type.declaration;
        stored.kind = type.form == Form::Enum ? "enum" : "class";
        stored.name = type.form == Form::Foreign ? type.traits_name : type_name(type, m_context);
        stored.is_indirect = true;
        stored.saved_as = type.adapted_to != nullptr ? shape_of(type) : Shape{};
        if (type.form == Form::Foreign) {
            for (std::size_t index = 0; index < type.parts.size(); ++index) {
                stored.fields[type.part_names.at(index)].type = shape_of(*type.parts[index]);
            }
            return;
        }
        if (declared.defined_in == nullptr) {
            stored.kind = "declared";
            return;
        }
        stored.aliases = aliases_of(declared);
        model::Places& places = m_described.schema.places[type.spelling];
        places.type = declared.where;
        if (type.form == Form::Enum) {
            describe_enum(declared, stored, places);
        } else {
            describe_class(type, stored, places);
            describe_extra(type, stored);
        }
    }

    void describe_class(const model::TypeNode& type, model::StoredType& stored,
                        model::Places& places) {
        const model::TypeDecl& declared = *type.declaration;
        if (is_polymorphic(type)) {
            m_described.polymorphic.push_back(type.spelling);
        }
        stored.is_abstract = declared.is_abstract;
        stored.version = version_of(declared);
        stored.migrates =
            std::ranges::any_of(declared.methods, [](const model::MethodDecl& method) {
                return method.annotation.has("Migrate");
            });
        for (const model::BaseDecl& base : reflected_bases(declared)) {
            stored.bases.push_back(refer_to(*base.type).text);
        }
        if (const model::TypeNode* tagged = owner_of_word(type, "Tag")) {
            stored.tag = tagged->declaration->annotation.value_of("Tag");
            stored.content = tagged->declaration->annotation.value_of("Content");
        }
        stored.tag_value = declared.annotation.value_of("TagValue");
        stored.array = declared.annotation.has("AsArray") ? field_order(type) : "";
        for (const StoredMember& member : members_of(type, m_context)) {
            const bool is_own = member.owner == &type ||
                                (member.group != nullptr && has_own(declared, *member.group));
            // A base saves its own, but for one that only this class's constructor loads.
            if (is_saved(member, type) &&
                (is_own || (member.group == nullptr && !is_saved(member, *member.owner)))) {
                const model::MemberDecl& placed =
                    member.group != nullptr ? *member.group : *member.declared;
                m_where = places.members[member.name] = placed.where;
                stored.fields[member.name] = describe_field(member, declared);
            }
        }
    }

    static bool has_own(const model::TypeDecl& type, const model::MemberDecl& field) {
        return std::ranges::any_of(type.fields,
                                   [&](const model::MemberDecl& own) { return &own == &field; });
    }

    model::StoredField describe_field(const StoredMember& member, const model::TypeDecl& whole) {
        m_field = member.declared;
        model::StoredField stored{shape_of(*member.type)};
        m_field = nullptr;
        if (const model::MemberDecl* field = member.declared) {
            if (Shape& plain = stored.type.kind == "as_number" ? stored.type.parts[0] : stored.type;
                field->is_bit_field && field->saved == nullptr && plain.kind != "bool") {
                plain = {"bits", {plain}, {}, field->bit_width};
            }
            stored.aliases = aliases_of(*field);
            stored.is_required = member.has("Required") ||
                                 is_needed_by_constructor(*member.owner, *field) ||
                                 (!field->initializer && member.owner->declaration->is_aggregate &&
                                  !has_default(*field->type));
        }
        const auto has = [&](std::string_view word) {
            return member.has(word) ||
                   (member.owner != nullptr && member.owner->declaration->annotation.has(word)) ||
                   (member.group != nullptr &&
                    (member.group->annotation.has(word) || whole.annotation.has(word)));
        };
        if (!stored.is_required &&
            (has("OmitDefault") || (has("OmitEmpty") && can_be_empty(*member.type)))) {
            stored.omit = has("OmitDefault") ? "default" : "empty";
            add_defaults(member, ".", stored.defaults);
        }
        return stored;
    }

    void add_defaults(const StoredMember& member, const std::string& path,
                      std::map<std::string, std::string>& defaults) const {
        std::string& text = defaults[path] =
            member.declared != nullptr ? member.declared->initializer.value_or("") : "";
        if (member.group != nullptr && !member.group->initializer.value_or("").empty()) {
            text += " within " + *member.group->initializer;
        }
        // A getter's class may be the one that has the getter.
        const model::TypeNode* type =
            member.declared != nullptr ? member.declared->type : member.type;
        if (type->form == Form::Class &&
            (member.declared == nullptr || !member.declared->accessor)) {
            for (const StoredMember& inner : members_of(*type, m_context)) {
                add_defaults(inner, (path == "." ? path : path + '.') + inner.name, defaults);
            }
        }
    }

    void describe_extra(const model::TypeNode& type, model::StoredType& stored) const {
        std::vector<std::string> transient;
        for (const StoredMember& member : members_of(type, m_context)) {
            if (member.type->form == Form::Extra) {
                stored.has_extra = true;
            } else if (member.has("Transient")) {
                transient.push_back(member.name);
                std::ranges::copy(aliases_of(*member.declared), std::back_inserter(transient));
            }
        }
        if (stored.has_extra) {
            sort_and_merge(transient);
            stored.transient = std::move(transient);
        }
    }

    void describe_enum(const model::TypeDecl& declared, model::StoredType& stored,
                       model::Places& places) const {
        stored.underlying = {declared.underlying_name};
        stored.is_flags = declared.annotation.has("Flags");
        stored.is_as_number = declared.annotation.has("AsNumber");
        std::map<std::string, std::string> first_with_value;
        for (const model::EnumeratorDecl& enumerator : declared.enumerators) {
            const std::string name = enumerator_name(enumerator, declared, m_context.settings);
            // A second name for a value is read and never written, as an alias is.
            const std::string& written =
                first_with_value.try_emplace(enumerator.value, name).first->second;
            model::StoredEnumerator& entry = stored.enumerators[written];
            entry.value = number_of(enumerator);
            std::ranges::copy(aliases_of(enumerator), std::back_inserter(entry.aliases));
            if (written != name) {
                entry.aliases.push_back(name);
            }
            sort_and_merge(entry.aliases);
            places.members.try_emplace(written, enumerator.where);
            if (enumerator.annotation.has("Fallback")) {
                stored.fallback = written;
            }
        }
    }

    const Context& m_context;
    model::HeaderSchema m_described;
    /// The field that is being described.
    model::Location m_where;
    const model::MemberDecl* m_field = nullptr;
    std::vector<const model::TypeNode*> m_waiting;
    std::set<const model::TypeNode*> m_enclosing;
};

} // namespace

model::HeaderSchema describe_stored_types(const model::ScannedHeader& header,
                                          const model::Settings& settings,
                                          model::Diagnostics& diagnostics) {
    const Context context{header, settings, diagnostics};
    return Describer(context).describe();
}

} // namespace reflgen::check
