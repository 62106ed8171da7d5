// The smallest parts of the format that docs/binary-format.md specifies.
#pragma once

#include "base/words.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace reflgen::detail::binary {

/// Whether a number in memory has the bytes that it has in a file.
inline constexpr bool is_little_endian = std::endian::native == std::endian::little;

enum class NodeKind : std::uint8_t {
    Boolean = 1,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt8,
    UInt16,
    UInt32,
    UInt64,
    Float,
    Double,
    String,
    Bytes,
    Value,
    Pointer,
    Optional,
    List,
    Array,
    Tuple,
    Map,
    Pairs,
    Variant,
    Enum,
    Class,
    Duration,
    /// It is no type, but stands before one, with the words that give the shape of its JSON.
    Spelling,
};

// The flags of a Spelling.
inline constexpr unsigned is_untagged_bit = 1;
inline constexpr unsigned is_as_array_bit = 2;
inline constexpr unsigned keeps_null_bit = 4;

enum class ValueTag : std::uint8_t { Null, False, True, Number, String, Array, Object, Pointer };
enum class PointerTag : std::uint8_t { Null, Object, SharedObject, Reference, OwningReference };

// The low bits of a message's first varint. The others number its type.
inline constexpr unsigned has_directory_bit = 1;
inline constexpr unsigned has_masks_bit = 2;
inline constexpr unsigned message_flag_bits = 2;

/// In the directory's last word. Each link id is an offset, a type's number and the id.
inline constexpr std::uint32_t has_link_ids_bit = 0x8000'0000;
inline constexpr std::size_t words_per_link_id = 3;

/// Sizes and offsets are 32 bits wide.
inline constexpr std::size_t largest_document = 0xFFFF'FFFF;
inline constexpr std::size_t longest_varint = 10;

/// Takes the options of a read or of a write.
template <class Options> std::size_t max_bytes_of(const Options& options) {
    return std::min(options.max_bytes, largest_document);
}

/// Between memory and a file, in either direction.
inline void copy_number(void* to, const void* from, std::size_t size) {
    if constexpr (is_little_endian) {
        std::memcpy(to, from, size);
    } else {
        const auto* first = static_cast<const char*>(from);
        std::reverse_copy(first, first + size, static_cast<char*>(to));
    }
}

template <class Number> Number load_number(const char* at) {
    Number number;
    copy_number(&number, at, sizeof number);
    return number;
}

template <class Number> char* store_number(char* at, Number number) {
    copy_number(at, &number, sizeof number);
    return at + sizeof number;
}

inline char* store_varint(char* at, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        *at++ = static_cast<char>(number | 0x80U);
    }
    *at = static_cast<char>(number);
    return at + 1;
}

/// Returns its end. Null if it is cut short, or has more than 64 bits.
inline const char* load_varint(const char* at, const char* end, std::uint64_t& number) {
    number = 0;
    for (unsigned shift = 0; at != end; shift += 7) {
        const auto byte = static_cast<unsigned char>(*at++);
        if (shift == 63 && byte > 1) {
            break;
        }
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return at;
        }
    }
    return nullptr;
}

} // namespace reflgen::detail::binary
