#include "reflect/spelling.hpp"

#include <algorithm>
#include <set>

namespace reflgen::detail {
namespace {

/// The field's words come first, then those of the alias that it is declared with.
Tagging variant_tagging(const TypeInfo& variant, const FieldTable& field) {
    if (const Tagging own = tagging_of(field.metadata.properties); own != Tagging{}) {
        return own;
    }
    for (const AliasTable& alias : field.aliases) {
        if (&alias.type() == &variant.table) {
            return tagging_of(alias.words);
        }
    }
    return tagging_of(variant.details<PartsTable>().words);
}

Spelling spelling_in(const FieldInfo& field, const TypeInfo& type) {
    const Metadata& words = field.table->metadata;
    Spelling spelling = type.spelling;
    if (type.shape == Shape::Enum || !type.unit.empty()) {
        spelling.is_as_number = spelling.is_as_number || has_word(words, "AsNumber");
    } else if (type.shape == Shape::Class) {
        spelling.is_as_array = spelling.is_as_array || has_word(words, "AsArray");
    } else if (type.shape == Shape::Variant) {
        spelling.tagging = variant_tagging(type, *field.table);
    } else if (type.shape == Shape::Optional && type.element_type->shape == Shape::Value) {
        spelling.keeps_null = field.omit != Omit::Never && type.id == value_type(field).id;
    }
    return spelling;
}

/// A field's words reach through containers, and end at the classes in them.
bool passes_words_on(const TypeInfo& type) {
    return type.shape > Shape::Class && type.shape != Shape::Link && !type.is_polymorphic;
}

bool is_respelled(const FieldInfo& field, const TypeInfo* type, std::set<const TypeInfo*>& seen) {
    if (type == nullptr || type->shape < Shape::Enum || !seen.insert(type).second) {
        return false;
    }
    const auto is_part_respelled = [&](const Type* part) {
        return is_respelled(field, static_cast<const TypeInfo*>(part), seen);
    };
    return spelling_in(field, *type) != type->spelling ||
           (passes_words_on(*type) &&
            (is_part_respelled(type->element_type) || is_part_respelled(type->key_type) ||
             std::ranges::any_of(type->part_types, is_part_respelled)));
}

void add_stored(TypeInfo& type, FieldInfo field) {
    type.omits = type.omits || (field.omit != Omit::Never && !field.is_transient);
    if (!field.is_transient && has_word(field.table->metadata, "Key")) {
        type.key_field = type.field_infos.size();
    }
    index_names(type.members, field.table->metadata, type.field_infos.size());
    type.field_infos.push_back(std::move(field));
}

void add_hooks(std::vector<HookInfo>& hooks, const Route& group, const std::vector<HookInfo>& inner,
               bool come_first) {
    auto at = come_first ? hooks.begin() : hooks.end();
    for (const HookInfo& hook : inner) {
        at = hooks.insert(at, {hook.call, group.then(hook.route), true}) + 1;
    }
}

} // namespace

Tagging tagging_of(std::span<const Property> words) {
    return {find_property(words, "Tag").value_or(""), find_property(words, "Content").value_or(""),
            find_property(words, "Untagged").has_value()};
}

std::string_view without_scopes(std::string_view name) {
    const std::size_t last = name.rfind("::", name.find('<'));
    return last == std::string_view::npos ? name : name.substr(last + 2);
}

std::string_view tag_value_of(const Type& type) {
    return type.property("TagValue").value_or(without_scopes(type.name()));
}

bool answers_to_tag(const TypeInfo& type, std::string_view value) {
    return value == type.tag_value ||
           std::ranges::any_of(type.properties(), [&](const Property& word) {
               return word.name == "Alias" && without_scopes(word.value) == value;
           });
}

void FieldSpeller::add_stored_fields(TypeInfo& type) {
    if (type.shape != Shape::Class || type.has_stored_fields) {
        return;
    }
    type.has_stored_fields = true;
    for (FieldInfo& declared : type.declared_infos) {
        declared.type = respelled(declared.type, declared);
        Field& view =
            type.declared_views[static_cast<std::size_t>(&declared - type.declared_infos.data())];
        view = declared.make_view();
        declared.declared = &view;
        FieldInfo stored = declared;
        if (declared.table->adapter != nullptr) {
            stored.type = respelled(m_look_up(declared.table->adapter()), declared);
        }
        if (has_word(declared.table->metadata, "Flatten") && stored.type->shape == Shape::Class &&
            !declared.is_transient) {
            add_flattened(type, declared);
        } else if (!declared.is_const || declared.parameter) {
            add_stored(type, std::move(stored));
        }
    }
    for (const FieldInfo& field : type.field_infos) {
        type.field_views.push_back(field.make_view());
    }
}

void FieldSpeller::add_flattened(TypeInfo& type, const FieldInfo& group) {
    const TypeInfo& inner = *group.type;
    // It changes only a type that this resolve made, and that no other thread sees yet.
    add_stored_fields(const_cast<TypeInfo&>(inner));
    for (FieldInfo field : inner.field_infos) {
        field.holder = &type;
        field.route = group.route.then(field.route);
        field.omit = field.is_required ? Omit::Never : std::max(field.omit, group.omit);
        field.parameter.reset();
        field.groups.push_back(group.declared);
        add_stored(type, std::move(field));
    }
    add_hooks(type.before_save, group.route, inner.before_save, false);
    add_hooks(type.after_load, group.route, inner.after_load, true);
    if (inner.extra) {
        type.extra = group.route.then(*inner.extra);
    }
}

const TypeInfo* FieldSpeller::respelled(const TypeInfo* type, const FieldInfo& field) {
    if (std::set<const TypeInfo*> seen; !is_respelled(field, type, seen)) {
        return type;
    }
    Image& image = *field.holder->table.image;
    const TypeInfo*& known = m_respelled[{&image, field.table, type}];
    if (known != nullptr) {
        return known;
    }
    TypeInfo& copy = m_duplicate(type->table, image);
    known = &copy;
    copy.spelling = spelling_in(field, *type);
    if (passes_words_on(*type)) {
        copy.element_type = respelled(type->element_type, field);
        copy.key_type = respelled(type->key_type, field);
        for (const Type*& part : copy.part_types) {
            part = respelled(&info_of(*part), field);
        }
    }
    return &copy;
}

} // namespace reflgen::detail
