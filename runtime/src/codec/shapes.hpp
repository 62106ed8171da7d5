// How a type is saved, where its kind alone does not say.
#pragma once

#include "reflect/convert.hpp"
#include "reflect/type_info.hpp"

namespace reflgen::detail {

/// Whether a sequence is saved as base64.
inline bool is_byte_string(const TypeInfo& sequence) {
    return sequence.details<SequenceTable>().refill != nullptr &&
           sequence.element_type->shape == Shape::Byte;
}

/// Whether a map is saved as an object, and not as pairs.
inline bool has_text_keys(const TypeInfo& map) {
    return is_text_key(*map.key_type) && !map.details<MapTable>().allows_repeats;
}

/// Adds such a key to the path of a write that has failed. `out` is any format's writer.
template <class Writer> char* failed_at_key(Writer& out, const TypeInfo& type, const void* key) {
    const Result<std::string> text = key_to_text(type, key, out.options().context);
    return text ? out.failed_in(*text) : nullptr;
}

} // namespace reflgen::detail
