#include "check/rules.hpp"

#include "check/name_table.hpp"
#include "check/names.hpp"

#include <utility>

namespace reflgen::check {
namespace {

constexpr std::string_view or_disable = ", or mark the field META(Disable)";

bool is_extra(const model::MemberDecl& field) {
    return field.type->form == model::TypeNode::Form::Extra;
}

void check_field_declaration(const model::TypeDecl& owner, const model::MemberDecl& field,
                             Context& context) {
    const auto refuse = [&](std::string_view why) {
        context.diagnostics.error(field.where, fmt::format("field '{}' {}", field.name, why));
    };
    if (field.is_anonymous) {
        context.diagnostics.error(
            field.where, "the members of an anonymous union or struct cannot be reflected; "
                         "give it a type and a name, or mark each of them META(Disable)");
        return;
    }
    if (!field.is_public && !owner.has_body) {
        refuse(fmt::format("is not public; add REFLECTION_BODY({}) to the class", owner.name));
    }
    if (field.is_const) {
        refuse(
            fmt::format("is const or volatile, so it cannot be loaded; remove that{}", or_disable));
    }
    if (field.annotation.has("AsNumber") && field.type != nullptr &&
        field.type->spelling.find("std::chrono::duration<") == std::string::npos) {
        refuse("holds no std::chrono::duration, so AsNumber would do nothing; remove it");
    }
    if (field.name.starts_with('$') && !field.annotation.has("Name")) {
        refuse("begins with '$', as only reflgen's own keys do; give it a Name");
    }
}

/// On a field that is left out, such words show that the user expects it to be in.
void check_words_are_not_wasted(const model::MemberDecl& field, Context& context) {
    if (!field.annotation.has("Disable") && !field.annotation.words.empty()) {
        context.diagnostics.error(
            field.where, fmt::format("field '{}' has META, but its class takes only the fields "
                                     "that say Enable; add Enable or Disable",
                                     field.name));
    }
}

model::Field describe_field(const model::TypeNode& owner, const model::MemberDecl& field,
                            const Context& context) {
    const model::TypeShape shape = describe_shape(*field.type, context);
    return {describe(field, field_name(field, context.settings)),
            type_name(*field.type, context),
            shape.kind,
            shape,
            global_spelling(field.type->spelling),
            field.declared_type,
            global_spelling(owner.spelling),
            is_extra(field),
            field.is_bit_field,
            field.annotation.has("Required"),
            field.annotation.has("Transient")};
}

/// Gathers the fields of a class and its bases, which share one object in files.
class FieldGatherer {
public:
    FieldGatherer(const model::TypeNode& type, Context& context)
        : m_type(type), m_context(context), m_names(context.diagnostics) {}

    std::vector<model::Field> gather() {
        for (const model::TypeNode* part : hierarchy_of(m_type)) {
            for (const model::MemberDecl& field : part->declaration->fields) {
                if (field.type != nullptr) {
                    add(*part, field);
                }
            }
        }
        return std::move(m_fields);
    }

private:
    void add(const model::TypeNode& owner, const model::MemberDecl& field) {
        const std::string label = fmt::format("{}::{}", owner.spelling, field.name);
        if (!m_seen.insert(&field).second) {
            m_context.diagnostics.error(
                m_type.declaration->where,
                fmt::format("'{}' holds '{}' twice; inherit from it virtually",
                            m_type.declaration->name, owner.spelling));
        } else if (!is_extra(field)) {
            model::Field& added = m_fields.emplace_back(describe_field(owner, field, m_context));
            m_names.claim(field, added.name, label);
            while (!m_ids.insert(added.id).second) {
                added.id += "_2";
            }
        } else if (const model::MemberDecl* first = std::exchange(m_extra, &field)) {
            m_context.diagnostics.error(field.where,
                                        "a class and its bases can have only one Extra",
                                        {{first->where, "the other is here"}});
        }
    }

    const model::TypeNode& m_type;
    Context& m_context;
    NameTable m_names;
    std::set<const model::MemberDecl*> m_seen;
    std::set<std::string> m_ids;
    const model::MemberDecl* m_extra = nullptr;
    std::vector<model::Field> m_fields;
};

} // namespace

void check_class_words(const model::TypeDecl& declared, Context& context) {
    check_words(declared.annotation, Subject::Class, context.settings, context.diagnostics);
    check_method_words(declared, context);
    check_migration_words(declared, context);
    for (const model::MemberDecl& field : declared.fields) {
        check_words(field.annotation, Subject::Field, context.settings, context.diagnostics);
        if (model::is_field_reflected(declared.annotation, field.annotation)) {
            check_field_declaration(declared, field, context);
        } else {
            check_words_are_not_wasted(field, context);
        }
    }
}

model::Class check_class(const model::TypeNode& type, Context& context) {
    const model::TypeDecl& declared = *type.declaration;
    check_class_words(declared, context);
    check_bases(declared, context);

    std::string layout;
    std::vector<model::Base> bases;
    for (const model::BaseDecl& base : reflected_bases(declared)) {
        bases.push_back({type_name(*base.type, context), global_spelling(base.type->spelling),
                         base.is_virtual});
        layout +=
            fmt::format(":{}{}", base.is_virtual ? "virtual " : "", type_identity(*base.type));
    }
    std::vector<model::Field> fields;
    for (const model::MemberDecl& field : declared.fields) {
        if (field.type != nullptr) {
            check_type(*field.type,
                       {field.where, fmt::format("field '{}'", field.name), or_disable}, context);
            fields.push_back(describe_field(type, field, context));
            layout += fmt::format(";{} {}", type_identity(*field.type), field.name);
        }
    }
    return {describe_type(type, layout, context),
            std::move(bases),
            std::move(fields),
            FieldGatherer(type, context).gather(),
            check_methods(declared, context),
            check_hooks(declared, "BeforeSave", context),
            check_hooks(declared, "AfterLoad", context),
            check_migration(declared, context),
            declared.member_check};
}

} // namespace reflgen::check
