// Sequences, tuples, sets and maps.
#pragma once

#include "codec/diagnostics.hpp"
#include "codec/keys.hpp"
#include "codec/scalars.hpp"
#include "codec/source.hpp"
#include "codec/tree_reader.hpp"
#include "reflect/convert.hpp"
#include "reflect/ref_access.hpp"
#include "reflect/stored_kind.hpp"
#include "reflect/visit.hpp"

#include <vector>

namespace reflgen::detail {

/// For a value that has no address.
template <Source In>
Cursor<In> decode_through(In& in, Cursor<In> at, const TypeInfo& type, const Proxy& proxy,
                          void* holder, std::size_t index) {
    ProxyBuffer buffer;
    const Cursor<In> after = in.decoder(type)(at, buffer.data());
    if (after != nullptr && !proxy.set(holder, index, buffer.data())) {
        return fail(in, in.place_of(at), ErrorCode::OutOfRange,
                    std::string(RefAccess::too_wide_for_bits));
    }
    return after;
}

template <Source In, class Decode>
Cursor<In> decode_exactly(In& in, Cursor<In> at, std::size_t wanted, Decode decode) {
    std::size_t count = 0;
    const Cursor<In> after = in.elements(at, [&](Cursor<In> element, std::size_t index) {
        count = index + 1;
        return index < wanted ? decode(element, index) : in.skip(element);
    });
    if (after != nullptr && count != wanted) {
        return fail(in, in.place_of(at), ErrorCode::WrongType,
                    has_wrong_length(count, wanted, wanted));
    }
    return after;
}

/// Of the array that is being read. It is 0 after an error.
template <Source In> [[gnu::noinline]] std::size_t count_elements(In& in, Cursor<In> at) {
    std::size_t count = 0;
    in.lend_level();
    at = in.elements(at, [&](Cursor<In> element, std::size_t index) {
        count = index + 1;
        return in.skip(element);
    });
    in.return_level();
    return at != nullptr ? count : 0;
}

/// For one that `grows_freely`. It doubles as appending would, with no call for each element.
template <Source In>
Cursor<In> decode_plain_list(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    const auto& table = type.details<SequenceTable>();
    const auto decode = in.decoder(*type.element_type);
    const std::size_t stride = type.element_type->table.size;
    const auto mark = in.mark();
    bool may_grow = true;
    std::size_t count = 0;
    std::size_t size = 0;
    char* next = nullptr;
    const Cursor<In> after = in.elements(at, [&](Cursor<In> element, std::size_t /*index*/) {
        if (count == 0) {
            next = static_cast<char*>(table.refill(value, size = 1));
        } else if (count == size) {
            table.resize(value, size *= 2);
            next = static_cast<char*>(table.at(value, count));
        }
        ++count;
        element = decode(element, std::exchange(next, next + stride));
        if (in.has_movable_hooks(mark) && may_grow && element != nullptr) [[unlikely]] {
            may_grow = false;
            table.resize(value, count);
            size = std::max(count_elements(in, at), count);
            next = static_cast<char*>(in.grow_list(mark, type, value, size)[count - 1]) + stride;
            return in.problems().error() ? nullptr : element;
        }
        return element;
    });
    if (count != size || count == 0) {
        table.resize(value, count);
    }
    return after;
}

/// For a sequence that can append.
template <Source In>
Cursor<In> decode_list(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    const auto& table = type.details<SequenceTable>();
    const auto decode = in.decoder(*type.element_type);
    const auto mark = in.mark();
    table.resize(value, 0);
    std::vector<void*> places;
    return in.elements(at, [&](Cursor<In> element, std::size_t index) -> Cursor<In> {
        const Cursor<In> after =
            decode(element, places.empty() ? table.append(value) : places.at(index));
        if (in.has_movable_hooks(mark) && places.empty() && after != nullptr) [[unlikely]] {
            const std::size_t count = count_elements(in, at);
            if (count == 0) {
                return nullptr;
            }
            places = in.grow_list(mark, type, value, count);
        }
        return after;
    });
}

/// For elements that have no default value.
template <Source In>
Cursor<In> decode_supplied_list(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    const auto& table = type.details<SequenceTable>();
    table.resize(value, 0);
    return in.elements(at, [&](Cursor<In> element, std::size_t /*index*/) {
        return fill_made(
            *type.element_type, [&] { return table.append(value); },
            [&](void* held) { return in.decoder(*type.element_type)(element, held); });
    });
}

/// For one of fixed size, or of packed elements.
template <Source In>
Cursor<In> decode_array(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    const auto& table = type.details<SequenceTable>();
    const auto decode = in.decoder(*type.element_type);
    const auto decode_one = [&](Cursor<In> element, std::size_t index) {
        return table.proxy != nullptr
                   ? decode_through(in, element, *type.element_type, *table.proxy, value, index)
                   : decode(element, table.at(value, index));
    };
    if (table.resize == nullptr) {
        return decode_exactly(in, at, table.fixed_size, decode_one);
    }
    table.resize(value, 0);
    return in.elements(at, [&](Cursor<In> element, std::size_t index) {
        table.resize(value, index + 1);
        return decode_one(element, index);
    });
}

template <Source In>
Cursor<In> decode_tuple(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    return decode_exactly(in, at, type.part_types.size(),
                          [&](Cursor<In> element, std::size_t index) {
                              return in.decoder(info_of(*type.part_types[index]))(
                                  element, part_of(type, value, index));
                          });
}

/// Moves `at` past the key, or makes it null. Returns the new value, or null if the key was there.
template <Source In> void* decode_key(In& in, Cursor<In>& at, const TypeInfo& type, void* map) {
    return insert_key(type, map, [&](void* key) {
        const auto mark = in.mark();
        at = in.end_key(type, mark, in.decoder(*type.key_type)(at, key));
        return at != nullptr;
    });
}

template <Source In>
Cursor<In> decode_set(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    type.details<MapTable>().clear(value, 0);
    return in.elements(at, [&](Cursor<In> element, std::size_t /*index*/) {
        Cursor<In> after = element;
        const bool is_repeat = decode_key(in, after, type, value) == nullptr && after != nullptr;
        return is_repeat && !warn_of_repeat(in.place_of(element), in.problems()) ? nullptr : after;
    });
}

/// Returns the new value, or null after an error.
template <Source In>
void* decode_text_key(In& in, std::string_view text, const Place& place, const TypeInfo& type,
                      void* map) {
    void* value = insert_key(type, map, [&](void* key) {
        if (type.key_type->shape == Shape::Enum) {
            return store_enum_name(*type.key_type, key, text, place, in.problems());
        }
        if (!is_text_key(*type.key_type)) {
            // The map was saved with another type of key.
            Value tree = is_number_literal(text) ? ValueAccess::number(text) : text;
            return read_part(ValueAccess::with_other_reading(std::move(tree), text), *type.key_type,
                             key, in, in.objects(), place);
        }
        const Result<void> parsed = key_from_text(*type.key_type, key, text, in.options().context);
        if (!parsed) {
            fail(in, place, parsed.error().code(), parsed.error().message());
        }
        return parsed.has_value();
    });
    if (value == nullptr) {
        fail(in, place, ErrorCode::RepeatedKey, key_is_repeated(text));
    }
    return value;
}

template <Source In>
Cursor<In> decode_entry(In& in, std::string_view text, const Place& place, Cursor<In> at,
                        const TypeInfo& type, void* map) {
    if (text == schema_key) {
        text = schema_key; // The look at its value may end the life of the key's text.
        if (type.element_type->shape != Shape::Value && in.text(at)) {
            return in.skip(at);
        }
    }
    // A supplied value is read before its key, and would end the life of the text.
    const std::string lasting(type.element_type->table.is_supplied ? text : "");
    text = unescaped_map_key(lasting.empty() ? text : lasting);
    return fill_made(
        *type.element_type, [&] { return decode_text_key(in, text, place, type, map); },
        [&](void* value) { return in.decoder(*type.element_type)(at, value); });
}

template <Source In>
Cursor<In> decode_pairs(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    const auto mark = in.mark();
    type.details<MapTable>().clear(value, 0);
    const bool is_supplied = type.element_type->table.is_supplied;
    Cursor<In> key_at = nullptr;
    void* mapped = nullptr;
    const auto insert = [&] {
        const Cursor<In> start = key_at;
        mapped = decode_key(in, key_at, type, value);
        key_at = mapped != nullptr ? key_at
                                   : fail(in, in.place_of(start), ErrorCode::RepeatedKey,
                                          "this key is given twice");
        return mapped;
    };
    const auto decode_half = [&](Cursor<In> half, std::size_t index) -> Cursor<In> {
        if (index == 0) {
            key_at = half;
            return is_supplied ? in.skip(half) : (insert(), key_at);
        }
        return in.end_entry(
            type, mark,
            fill_made(
                *type.element_type, [&] { return is_supplied ? insert() : mapped; },
                [&](void* held) { return in.decoder(*type.element_type)(half, held); }));
    };
    return in.elements(at, [&](Cursor<In> pair, std::size_t /*index*/) {
        return decode_exactly(in, pair, 2, decode_half);
    });
}

/// From an object or from pairs, whichever it would be written as.
template <Source In>
Cursor<In> decode_map(In& in, Cursor<In> at, const TypeInfo& type, void* value) {
    if (in.is_array(at) || (!in.is_object(at) && stored_kind(type) == StoredKind::Pairs)) {
        return decode_pairs(in, at, type, value);
    }
    const auto mark = in.mark();
    type.details<MapTable>().clear(value, 0);
    return in.members(at, [&](std::string_view key, const Place& place, Cursor<In> held) {
        return in.end_entry(type, mark, decode_entry(in, key, place, held, type, value));
    });
}

} // namespace reflgen::detail
