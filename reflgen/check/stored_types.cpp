#include "check/checker.hpp"
#include "check/names.hpp"
#include "check/rules.hpp"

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
            return refer_to(type);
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
        for (const model::TypeNode* part : type.parts) {
            shape.parts.push_back(shape_of(*part));
        }
        m_enclosing.erase(&type);
        switch (type.form) {
        case Form::Adapter: return shape.parts[0];
        case Form::Pointer: return as_pointer(type, std::move(shape));
        default: return with_facts(type, std::move(shape));
        }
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
        } else if (shape.kind == "array") {
            shape.size = std::stoull(type.extent);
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
        for (const model::MemberDecl& field : declared.fields) {
            if (field.type == nullptr || field.type->form == Form::Extra ||
                field.annotation.has("Transient")) {
                continue;
            }
            m_where = field.where;
            Shape shape = shape_of(*field.type);
            if (field.is_bit_field && shape.kind != "bool") {
                shape = {"bits", {shape}, {}, field.bit_width};
            }
            const std::string name = field_name(field, m_context.settings);
            stored.fields[name] = {std::move(shape), aliases_of(field),
                                   field.annotation.has("Required")};
            places.members[name] = field.where;
        }
    }

    void describe_extra(const model::TypeNode& type, model::StoredType& stored) const {
        std::vector<std::string> transient;
        for (const model::TypeNode* part : hierarchy_of(type)) {
            for (const model::MemberDecl& field : part->declaration->fields) {
                if (field.type != nullptr && field.type->form == Form::Extra) {
                    stored.has_extra = true;
                } else if (field.type != nullptr && field.annotation.has("Transient")) {
                    transient.push_back(field_name(field, m_context.settings));
                    std::ranges::copy(aliases_of(field), std::back_inserter(transient));
                }
            }
        }
        if (stored.has_extra) {
            sort_and_merge(transient);
            stored.transient = std::move(transient);
        }
    }

    static void describe_enum(const model::TypeDecl& declared, model::StoredType& stored,
                              model::Places& places) {
        stored.underlying = {declared.underlying->text};
        stored.is_flags = declared.annotation.has("Flags");
        std::map<std::string, std::string> first_with_value;
        for (const model::EnumeratorDecl& enumerator : declared.enumerators) {
            const std::string name = name_or(enumerator, enumerator.name);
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
