// A plan is a type's reader and writer: one small function for its kind, and the data it needs.
#pragma once

#include "codec/keys.hpp"
#include "reflect/type_info.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::detail::json {

class Reader;
class Writer;

/// Points at a token's offset in the text. The next token is the next element.
using Token = const std::uint32_t*;

// The position travels as argument and result, which keeps it in a register. Null means failure.

/// Returns the token after the value.
using ReadFunction = Token (*)(Reader& in, Token at, const TypeInfo& type, void* value);
/// Returns the end of what it wrote. See Writer for how much room there is.
using WriteFunction = char* (*)(Writer& out, char* at, const TypeInfo& type, const void* value);

/// A key as it stands in compact text: `"name":`.
class Key {
public:
    /// Copying and comparing go by whole blocks, and may overrun the key by less than one.
    static constexpr std::size_t block = 16;

    explicit Key(std::string_view name);

    [[nodiscard]] std::size_t size() const { return m_size; }

    [[nodiscard, gnu::always_inline]] bool starts(const char* text) const {
        if ((load_word<std::uint64_t>(text) & m_head_mask) != m_head) {
            return false;
        }
        if (m_size <= word_size) {
            return true;
        }
        for (std::size_t at = word_size; at + word_size < m_size; at += word_size) {
            if (load_word<std::uint64_t>(text + at) != load_word<std::uint64_t>(&m_text[at])) {
                return false;
            }
        }
        return load_word<std::uint64_t>(text + m_size - word_size) == m_tail;
    }

    char* copy_to(char* out) const {
        const char* text = m_text.data();
        const std::size_t size = m_size;
        std::memcpy(out, text, block);
        for (std::size_t at = block; at < size; at += block) {
            std::memcpy(out + at, text + at, block);
        }
        return out + size;
    }

private:
    std::uint64_t m_head = 0;
    std::uint64_t m_head_mask = 0;
    std::uint64_t m_tail = 0;
    std::size_t m_size;
    std::vector<char> m_text;
};

struct FieldPlan {
    Key key;
    std::size_t offset;
    /// For its position.
    std::uint64_t bit;
    ReadFunction read;
    WriteFunction write;
    const TypeInfo* type;
    /// In TypeInfo::field_infos.
    std::size_t position;
};

struct Plan final : FormatCache::Entry {
    ReadFunction read = nullptr;
    WriteFunction write = nullptr;
    /// The saved fields of a plain class, whose types all have their plans.
    std::vector<FieldPlan> fields;
    /// A bit for each of those whose absence the decoder must see.
    std::uint64_t required = 0;
    /// The bytes that comparing any of the keys may read.
    std::size_t key_reach = 0;
    /// `"$typeName":"game::Door","$context":`
    std::string typed_opening;
};

/// Whether the quick reader and writer can take it: they keep a bit per field and use offsets.
bool is_plain_class(const TypeInfo& type);

/// Whether its keys are integers or std::strings, which need no conversion.
bool is_simple_map(const TypeInfo& type);

// A quick function for the type if there is one, and else the codec's.
ReadFunction read_function(const TypeInfo& type);
WriteFunction write_function(const TypeInfo& type);

const Plan& make_plan(const TypeInfo& type);

/// For a type that has one.
inline const Plan& known_plan(const TypeInfo& type) {
    return static_cast<const Plan&>(*type.json.get());
}

inline const Plan& plan_for(const TypeInfo& type) {
    const FormatCache::Entry* known = type.json.get();
    return known != nullptr ? static_cast<const Plan&>(*known) : make_plan(type);
}

} // namespace reflgen::detail::json
