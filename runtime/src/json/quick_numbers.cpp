// Quick readers for numbers, and for arrays and lists of them.
#include "json/quick_numbers.hpp"
#include "codec/decode.hpp"
#include "reflect/layout.hpp"

namespace reflgen::detail::json {
namespace {

/// From the opening bracket. Null, with no error, for all but just these numbers and their commas.
template <class Number>
[[gnu::always_inline]] inline Token take_numbers(Reader& in, Token at, char* place,
                                                 std::size_t count) {
    for (; take_number<Number>(in, at + 1, place); place += sizeof(Number)) {
        at += 2;
        if (--count == 0) {
            return *in.raw(at) == ']' ? at + 1 : nullptr;
        }
        if (*in.raw(at) != ',') {
            break;
        }
    }
    return nullptr;
}

template <class Number>
Token read_number_array(Reader& in, Token at, const TypeInfo& type, void* value) {
    const Token after = in.can_open(at, '[')
                            ? take_numbers<Number>(in, at, static_cast<char*>(value),
                                                   type.table.size / sizeof(Number))
                            : nullptr;
    return after != nullptr ? after : decode_array(in, at, type, value);
}

/// The commas tell the size, so there is one allocation.
template <class Number>
Token read_number_list(Reader& in, Token at, const TypeInfo& type, void* value) {
    if (!in.can_open(at, '[')) [[unlikely]] {
        return decode_plain_list(in, at, type, value);
    }
    if (*in.raw(at + 1) == ']' && vector_bytes(value).empty()) {
        return at + 2;
    }
    Token last = at + 1;
    while (!in.is_end(last) && !in.is_end(last + 1) && *in.raw(last + 1) == ',' &&
           *in.raw(last) != ']') {
        last += 2;
    }
    const std::size_t count = static_cast<std::size_t>(last - at + 1) / 2;
    auto* first = static_cast<char*>(type.details<SequenceTable>().refill(value, count));
    const Token after = take_numbers<Number>(in, at, first, count);
    return after != nullptr ? after : decode_plain_list(in, at, type, value);
}

} // namespace

ReadFunction number_reader(const TypeInfo& type) {
    const bool is_sequence =
        type.shape == Shape::Sequence && stored_kind(type) != StoredKind::Bytes;
    const Shape shape = is_sequence ? type.element_type->shape : type.shape;
    if (!is_number(shape)) {
        return nullptr;
    }
    return with_number_type(shape, [&]<class Number>(Number /*zero*/) -> ReadFunction {
        if (!is_sequence) {
            return read_number<Number>;
        }
        if (type.shows_ends) {
            return read_number_list<Number>;
        }
        return is_dense_array(type) ? read_number_array<Number> : nullptr;
    });
}

} // namespace reflgen::detail::json
