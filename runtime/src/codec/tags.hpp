// How Tag and Untagged tell types apart.
#pragma once

#include "reflect/spelling.hpp"

#include <reflgen/value.hpp>

#include <bitset>

namespace reflgen::detail {

/// Whether it is the key of the class's own tag, among its fields' keys.
inline bool is_tag_key(const TypeInfo& type, std::string_view key) {
    return !key.empty() && key == type.spelling.tagging.key &&
           type.spelling.tagging.content.empty();
}

/// Whether a variant's tag can stand among the keys of this alternative.
inline bool takes_tag(const TypeInfo& type) {
    return type.shape == Shape::Class && !type.spelling.is_as_array &&
           type.spelling.tagging.content.empty();
}

/// It is null in an Untagged variant, and has no content beside a tag.
inline bool is_monostate(const TypeInfo& type) {
    return type.shape == Shape::Class && type.name() == "monostate";
}

Result<std::size_t> find_tagged_alternative(const TypeInfo& variant, std::string_view value);

/// `; expected "a" or "b"`
std::string expected_tag_values(const std::vector<const Type*>& types);
std::string tag_is_missing(std::string_view key, const std::vector<const Type*>& types);

/// Fails if a reader could take its tag for that of another class that the pointer can hold.
Result<void> check_tag_is_unique(const TypeInfo& pointer, const TypeInfo& type);

/// A bit for each Value::Kind.
using Kinds = std::bitset<6>;

inline Kinds only(Value::Kind kind) { return Kinds().set(static_cast<std::size_t>(kind)); }

/// What the type's values are written as. reflgen/check/variants.cpp keeps them apart.
Kinds usual_kinds(const TypeInfo& type);

/// A map's key that begins with '$', as it is written before this value.
std::string spelled_map_key(std::string key, const TypeInfo& type, const void* value);

/// False for a float that is written as a string, and an enum that is written as a number.
bool has_usual_kind(const TypeInfo& type, const void* value, const Context& context);

/// "a number or a string"
std::string kinds_text(Kinds kinds);

/// The class whose keys the type's objects have, or null.
const TypeInfo* class_behind(const TypeInfo& type);

/// Whether the class has a Required key that the other cannot have written.
bool rules_out(const TypeInfo& type, const TypeInfo& other);

/// For an object that fits no alternative of an Untagged variant.
std::string has_no_required_keys(const TypeInfo& variant);

} // namespace reflgen::detail
