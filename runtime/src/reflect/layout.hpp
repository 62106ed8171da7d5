// Where a value's bytes lie, for work that takes many of them at once.
#pragma once

#include "base/words.hpp"
#include "reflect/type_info.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace reflgen::detail {

/// Sets what TypeInfo says of that, once all the types that it holds are filled.
void find_layout(TypeInfo& type);

/// Whether a sequence is its elements and nothing else.
inline bool is_dense_array(const TypeInfo& type) {
    const auto& table = type.details<SequenceTable>();
    return table.resize == nullptr && table.for_each == nullptr && table.fixed_size > 0 &&
           table.is_inline && table.fixed_size * type.element_type->table.size == type.table.size;
}

/// Whether a sequence's elements lie side by side.
inline bool is_contiguous(const TypeInfo& type) {
    return type.details<SequenceTable>().for_each == nullptr;
}

/// Values of one type at even distances, such as one field of each of a list's objects. To take a
/// list field by field asks what a field is once, and not for each object. Pass it by reference:
/// GCC stores a copy in halves and loads it whole, which stalls.
struct Strides {
    std::size_t stride;
    /// Past the last.
    std::size_t end;

    /// visit(offset), until it returns false.
    template <class Visit> [[gnu::always_inline]] bool all(Visit visit) const {
        const auto [step, last] = *this;
        for (std::size_t offset = 0; offset < last; offset += step) {
            if (!visit(offset)) {
                return false;
            }
        }
        return true;
    }
};

/// visit(offset, Strides) for each few of a list's elements: as many as stay in the cache.
template <class Visit> bool for_each_batch(std::size_t size, std::size_t stride, Visit visit) {
    const std::size_t most = 32 * stride;
    return Strides{most, size}.all([&](std::size_t offset) {
        return visit(offset, Strides{stride, std::min(most, size - offset)});
    });
}

/// Those of the elements of a vector that `shows_ends`. Most lists are short, and two calls through
/// the table would cost more than their elements.
[[gnu::always_inline]] inline std::span<char> vector_bytes(const void* vector) {
    const auto [first, last] = load_value<std::array<char*, 2>>(vector);
    return {first, last};
}

/// Those of the elements of any sequence that is_contiguous.
[[gnu::always_inline]] inline std::span<char> element_bytes(const TypeInfo& type,
                                                            const void* sequence) {
    if (type.shows_ends) [[likely]] {
        return vector_bytes(sequence);
    }
    const auto& table = type.details<SequenceTable>();
    const std::size_t count = table.size(sequence);
    return {count > 0 ? static_cast<char*>(table.at(const_cast<void*>(sequence), 0)) : nullptr,
            count * type.element_type->table.size};
}

/// For a sequence that can refill, and whose elements are just their bytes.
void assign_elements(const TypeInfo& type, void* sequence, std::string_view bytes);

/// Null if it is empty.
[[gnu::always_inline]] inline void* optional_value(const TypeInfo& type, const void* optional) {
    auto* const first = static_cast<char*>(const_cast<void*>(optional));
    if (type.flag_offset != 0) [[likely]] {
        return first[type.flag_offset] != 0 ? first : nullptr;
    }
    return type.details<OptionalTable>().get(first);
}

[[gnu::always_inline]] inline void clear_optional(const TypeInfo& type, void* optional) {
    if (type.flag_offset == 0 || optional_value(type, optional) != nullptr) {
        type.details<OptionalTable>().reset(optional);
    }
}

} // namespace reflgen::detail
