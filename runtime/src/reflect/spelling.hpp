// What a field's words make of it in files.
#pragma once

#include "reflect/members.hpp"

#include <map>
#include <span>
#include <tuple>

namespace reflgen::detail {

Tagging tagging_of(std::span<const Property> words);

REFLGEN_DETAIL_API std::string_view without_scopes(std::string_view name);

/// Its TagValue, or else its name with no scopes.
std::string_view tag_value_of(const Type& type);

/// Its tag value, or one of its aliases.
REFLGEN_DETAIL_API bool answers_to_tag(const TypeInfo& type, std::string_view value);

/// The key that names the types of a polymorphic pointer's objects. Empty for "$typeName".
inline std::string_view tag_key_of(const TypeInfo& pointer) {
    return pointer.is_polymorphic && pointer.element_type != nullptr
               ? pointer.element_type->spelling.tagging.key
               : "";
}

/// Works out the stored fields of classes whose declared ones are known.
class FieldSpeller {
public:
    /// Gives a second TypeInfo for a table, which lives as long as the image.
    using Duplicate = std::function<TypeInfo&(TypeTable& table, Image& image)>;

    FieldSpeller(InfoLookup look_up, Duplicate duplicate)
        : m_look_up(std::move(look_up)), m_duplicate(std::move(duplicate)) {}

    void add_stored_fields(TypeInfo& type);

private:
    void add_flattened(TypeInfo& type, const FieldInfo& group);
    const TypeInfo* respelled(const TypeInfo* type, const FieldInfo& field);

    InfoLookup m_look_up;
    Duplicate m_duplicate;
    std::map<std::tuple<const Image*, const FieldTable*, const TypeInfo*>, const TypeInfo*>
        m_respelled;
};

} // namespace reflgen::detail
