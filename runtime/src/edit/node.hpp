// A value in compact JSON, with what its type says about its parts.
#pragma once

#include "edit/compact_json.hpp"
#include "reflect/type_info.hpp"

namespace reflgen::detail::edit {

/// What a place in a document holds.
struct Slot {
    /// Null if it is not known.
    const TypeInfo* type = nullptr;
    bool is_keyed_by_type = false;
    /// It lies under its class's Content key already.
    bool is_content = false;
    /// By OmitEmpty.
    bool is_empty_if_absent = false;
    /// It is one [key, value] of a map of this type.
    bool is_pair = false;
};

/// The identity of an element that has not been given its Key yet.
inline constexpr std::string_view empty_key = R"("")";

class Node {
public:
    Node(std::string_view text, Slot slot);

    std::string_view json;
    /// Those of an AsArray class have their fields' names.
    Parts parts;
    /// Past adapters, optionals, pointers and variants. Null for a wrapper, and if it is not known.
    const TypeInfo* type = nullptr;
    /// What a "$typeName" or a tag makes it, or null.
    const TypeInfo* named_type = nullptr;
    /// A wrapper has its value under this key.
    std::string_view content_key;
    /// Whether it is a "$ref" or a "$link".
    bool is_reference = false;
    bool is_pair;

    [[nodiscard]] Slot slot_of(const Part& part) const;

    [[nodiscard]] bool is_a(Shape shape) const { return type != nullptr && type->shape == shape; }
    /// Whether its parts go by their keys.
    [[nodiscard]] bool has_members() const {
        return is_object(json) || (is_array(json) && is_a(Shape::Class));
    }
    /// Whether the two are one kind of thing, whose parts can be compared.
    [[nodiscard]] bool is_like(const Node& other) const;
    /// Whether the member says what type or version the object is of.
    [[nodiscard]] bool is_heading(std::string_view key) const;
    /// Whether it names the field that has Key.
    [[nodiscard]] bool is_key(std::string_view key) const;
    /// Null if the key names none.
    [[nodiscard]] const FieldInfo* field(std::string_view key) const;
    /// Whether it is a sequence that can grow.
    [[nodiscard]] bool is_list() const;

    /// An element's Key, or its type's name, or both, or a pair's key, as JSON. Empty if it has
    /// none.
    [[nodiscard]] std::string identity_of(const Part& element) const;
    /// Of this object, through its wrappers. Empty if it has none.
    [[nodiscard]] std::string_view key_value() const;
    /// What its wrappers hold.
    [[nodiscard]] Node innermost() const;

private:
    const TypeInfo* enter_holder(const TypeInfo& holder);
    void name_parts();

    Slot m_content;
    std::string_view m_tag_key;
    bool m_is_keyed_by_type;
};

/// A pointer's object gains a "$context" with its first "$ref", and people may leave that out. This
/// puts one around it if `other` has one, and is else empty.
std::string wrapped_like(const Node& node, const Node& other);
/// The other way round, for an object that `other` has in the short form.
std::string unwrapped_like(const Node& node, const Node& other);

/// A field that is left out may be an empty list or map. Returns that, or else the value as it is.
std::string_view or_empty_container(std::string_view json, Slot slot);

/// Appends a part to a path such as `objects["door"].hp`.
void append_to_path(std::string& path, const Node& whole, const Part& part, std::size_t index);

} // namespace reflgen::detail::edit
