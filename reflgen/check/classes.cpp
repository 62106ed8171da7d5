#include "check/rules.hpp"

#include "check/name_table.hpp"
#include "check/names.hpp"
#include "model/bases.hpp"

#include <utility>

namespace reflgen::check {
namespace {

std::string or_disable(const model::TypeDecl& owner, const model::MemberDecl& field) {
    if (field.accessor) {
        return "";
    }
    return owner.annotation.is_present
               ? ", or mark the field META(Disable)"
               : fmt::format(
                     R"(, or leave it out under 'reflect' in reflgen.yaml: "{}": {{{}: Disable}})",
                     model::plain_name(owner), field.name);
}

bool is_extra(const model::MemberDecl& field) {
    return field.type->form == model::TypeNode::Form::Extra;
}

void check_field_declaration(const model::TypeDecl& owner, const model::MemberDecl& field,
                             Context& context) {
    const auto refuse = [&](std::string_view why) {
        context.diagnostics.error(field.where, fmt::format("field '{}' {}", field.name, why));
    };
    if (!field.problem.empty()) {
        context.diagnostics.error(field.where,
                                  field.name.empty()
                                      ? field.problem
                                      : fmt::format("field '{}' {}", field.name, field.problem));
        return;
    }
    if (!field.is_public && !owner.has_body) {
        refuse(fmt::format("is not public; add REFLECTION_BODY({}) to the class", owner.name));
    }
    if (field.name.starts_with('$') && !field.annotation.has("Name")) {
        refuse("begins with '$', as reflgen's own keys do; give it a Name");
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
    const model::TypeShape shape = describe_shape(*field.stored_type(), context);
    model::Field described{describe(field, field_name(field, *owner.declaration, context.settings)),
                           type_name(*field.stored_type(), context),
                           shape.kind,
                           shape,
                           global_spelling(field.type->spelling),
                           field.declared_type,
                           global_spelling(owner.spelling),
                           is_extra(field),
                           field.is_bit_field,
                           field.annotation.has("Required") ||
                               is_needed_by_constructor(owner, field),
                           field.annotation.has("Transient"),
                           field.is_const};
    if (described.is_required && !field.annotation.has("Required")) {
        described.properties.push_back({"Required", ""});
    }
    if (field.accessor) {
        model::Accessor& accessor = described.accessor.emplace_back(*field.accessor);
        accessor.cpp_parameter = global_spelling(accessor.cpp_parameter);
        accessor.starts_from_current = shape.kind == "class" && !holds_move_only(*field.type);
        // A name cannot begin with a digit, so this is no data member's id.
        described.id = "0get_" + described.id;
    }
    described.cpp_adapter = global_spelling(field.adapter);
    for (const model::AliasDecl& alias : aliases_in(field)) {
        described.aliases.push_back(
            {fmt::format("{}alias_{}", described.aliases.size(), described.id),
             global_spelling(alias.type->spelling), properties_of(alias.annotation)});
    }
    return described;
}

/// Checks the field's type. Returns false if only its adapter can be reflected.
bool check_field_type(const model::TypeNode& owner, const model::MemberDecl& field,
                      Context& context) {
    const Use use{field.where, fmt::format("field '{}'", field.name),
                  or_disable(*owner.declaration, field), uses_of(owner, context)};
    if (field.saved != nullptr || !field.annotation.has("Adapter")) {
        check_type(*field.stored_type(), use, context);
    }
    check_field_words(owner, field, context);
    return field.saved == nullptr || adopt_type(*field.type, context);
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
        for (const StoredMember& member : members_of(m_type, m_context)) {
            claim(member);
        }
        return std::move(m_fields);
    }

private:
    void add(const model::TypeNode& owner, const model::MemberDecl& field) {
        if (!m_seen.insert(&field).second) {
            m_context.diagnostics.error(
                m_type.declaration->where,
                fmt::format("'{}' holds '{}' twice; inherit from it virtually",
                            m_type.declaration->name, owner.spelling));
        } else if (!is_extra(field)) {
            model::Field& added = m_fields.emplace_back(describe_field(owner, field, m_context));
            while (!m_ids.insert(added.id).second) {
                added.id += "_2";
            }
        }
    }

    void claim(const StoredMember& member) {
        model::Declared named{member.name, {}, "", {}};
        if (member.declared != nullptr) {
            named = static_cast<const model::Declared&>(*member.declared);
        }
        std::string label = fmt::format(
            "{}::{}", member.owner != nullptr ? member.owner->spelling : "", named.name);
        if (member.group != nullptr) {
            label = fmt::format("{}.{}", member.group->name, named.name);
            named.where = member.group->where;
        }
        if (member.type->form != model::TypeNode::Form::Extra) {
            m_names.claim(named, member.name, label);
        } else if (const auto first = std::exchange(m_extra, named.where);
                   first && *first != named.where) {
            m_context.diagnostics.error(
                named.where, "a class, its bases and its Flatten fields can have only one Extra",
                {{*first, "the other is here"}});
        }
    }

    const model::TypeNode& m_type;
    Context& m_context;
    NameTable m_names;
    std::set<const model::MemberDecl*> m_seen;
    std::set<std::string> m_ids;
    std::optional<model::Location> m_extra;
    std::vector<model::Field> m_fields;
};

} // namespace

void check_class_words(const model::TypeDecl& declared, Context& context) {
    check_words(declared.annotation, Subject::Class, context.settings, context.diagnostics);
    check_method_words(declared, context);
    check_migration_words(declared, context);
    for (const model::MemberDecl& field : declared.fields) {
        check_words(field.annotation, Subject::Field, context.settings, context.diagnostics);
        if (!field.problem.empty() ||
            model::is_field_reflected(declared.annotation, field.annotation)) {
            check_field_declaration(declared, field, context);
        } else {
            check_words_are_not_wasted(field, context);
        }
    }
}

model::Class check_class(const model::TypeNode& type, Context& context) {
    const model::TypeDecl& declared = *type.declaration;
    check_class_words(declared, context);
    check_foreign_words(declared, context);
    check_bases(type, context);
    check_spelling(type, context);
    check_constructor(type, context);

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
            const bool has_own_table = check_field_type(type, field, context);
            fields.push_back(describe_field(type, field, context));
            fields.back().needs_adapter = !has_own_table;
            layout += fmt::format(";{} {}", type_identity(*field.type), field.name);
        }
    }
    const model::TypeNode* tagged = owner_of_word(type, "Tag");
    return {describe_type(type, layout, context),
            std::move(bases),
            std::move(fields),
            FieldGatherer(type, context).gather(),
            check_methods(declared, context),
            check_hooks(declared, "BeforeSave", context),
            check_hooks(declared, "AfterLoad", context),
            check_migration(declared, context),
            declared.member_check,
            constructor_of(type, context),
            tag_value_of(type, context),
            tagged != nullptr && !declared.is_abstract ? tagged->spelling : ""};
}

} // namespace reflgen::check
