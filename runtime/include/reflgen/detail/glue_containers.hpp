// Glue for strings, sequences, sets, maps and tuples.
#pragma once

#include <reflgen/detail/glue.hpp>

namespace reflgen::detail {

template <class T> REFLGEN_DETAIL_LOCAL void move_value(void* to, void* from) {
    view_as<T>(to) = std::move(view_as<T>(from));
}

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::String> {
    using Traits = StringTraits<T>;
    static constexpr bool is_bounded = requires { Traits::max_size; };

    static std::string_view view(const void* string) { return Traits::view(view_as<T>(string)); }

    static bool assign(void* string, std::string_view text) {
        if constexpr (is_bounded) {
            if (text.size() > Traits::max_size || text.find('\0') != std::string_view::npos) {
                return false;
            }
        }
        Traits::assign(view_as<T>(string), text);
        return true;
    }

    static constexpr StringTable details = [] {
        if constexpr (is_bounded) {
            return StringTable{&view, &assign, Traits::max_size};
        } else {
            return StringTable{&view, &assign};
        }
    }();
};

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Sequence> {
    using Traits = SequenceTraits<T>;
    using Element = typename Traits::Element;
    static constexpr bool is_fixed = requires { Traits::fixed_size; };
    static constexpr bool is_contiguous = requires(T& sequence) { Traits::data(sequence); };
    static constexpr bool is_packed = requires(const T& sequence) { Traits::get(sequence, 0); };

    static std::size_t size([[maybe_unused]] const void* sequence) {
        if constexpr (is_fixed) {
            return Traits::fixed_size;
        } else {
            return Traits::size(view_as<T>(sequence));
        }
    }

    static void resize(void* sequence, std::size_t count) {
        Traits::resize(view_as<T>(sequence), count);
    }

    static void* at(void* sequence, std::size_t index) {
        if constexpr (requires { requires Traits::is_standard_array; }) {
            // In a packed struct, no reference may be bound to it.
            return static_cast<char*>(sequence) + index * sizeof(Element);
        } else if constexpr (is_contiguous) {
            return Traits::data(view_as<T>(sequence)) + index;
        } else {
            return address_of<Element>(Traits::at(view_as<T>(sequence), index));
        }
    }

    static void* refill(void* sequence, std::size_t count) {
        if (size(sequence) > 0) {
            resize(sequence, 0);
        }
        resize(sequence, count);
        return at(sequence, 0);
    }

    static void* append(void* sequence) {
        if constexpr (requires(T& typed) { Traits::append(typed); }) {
            return address_of<Element>(Traits::append(view_as<T>(sequence)));
        } else {
            const std::size_t index = size(sequence);
            resize(sequence, index + 1);
            return at(sequence, index);
        }
    }

    static void get(const void* sequence, std::size_t index, void* value) {
        to_bytes<Element>(Traits::get(view_as<T>(sequence), index), value);
    }

    static bool set(void* sequence, std::size_t index, const void* value) {
        Traits::set(view_as<T>(sequence), index, from_bytes<Element>(value));
        return true;
    }

    // A template, so that only packed sequences have it. Clang 22 refuses `proxy<>`.
    template <class> static constexpr Proxy proxy{&get, &set};

    static bool for_each(const void* sequence, ElementVisitor visit, void* state) {
        bool goes_on = true;
        if constexpr (requires(const T& typed) { Traits::elements(typed); }) {
            const auto& elements = Traits::elements(view_as<T>(sequence));
            for (auto next = elements.begin(); goes_on && next != elements.end(); ++next) {
                const Element& element = *next;
                goes_on = visit(state, address_of(element));
            }
        } else {
            for (std::size_t index = 0, count = size(sequence); goes_on && index < count; ++index) {
                if constexpr (is_packed) {
                    const Element element = Traits::get(view_as<T>(sequence), index);
                    goes_on = visit(state, &element);
                } else {
                    goes_on = visit(state, at(const_cast<void*>(sequence), index));
                }
            }
        }
        return goes_on;
    }

    static constexpr SequenceTable details = [] {
        SequenceTable table{link_to<Element>(), &size};
        if constexpr (is_fixed) {
            table.fixed_size = Traits::fixed_size;
            table.is_inline = requires { requires Traits::is_standard_array; };
        } else {
            table.resize = &resize;
        }
        if constexpr (is_packed) {
            static_assert(std::is_arithmetic_v<Element> || std::is_enum_v<Element>);
            table.proxy = &proxy<T>;
        } else {
            table.at = &at;
        }
        if constexpr (!is_fixed && !is_packed) {
            table.append = &append;
            // A copy that stands in for a missing move may not compile, as for a vector of Ptr.
            if constexpr (std::is_nothrow_move_assignable_v<Element> ||
                          (is_contiguous && std::is_move_assignable_v<Element>)) {
                table.move = &move_value<Element>;
            }
        }
        if constexpr (!is_contiguous) {
            table.for_each = &for_each;
        } else if constexpr (!is_fixed) {
            table.refill = &refill;
            table.grows_freely = requires { requires Traits::has_constant_elements; };
            table.is_standard_vector =
                requires { requires std::is_same_v<T, typename Traits::StandardVector>; };
        }
        return table;
    }();
};

/// What sets and maps have in common.
template <class T, class Traits, class Key> struct REFLGEN_DETAIL_LOCAL KeyedGlue {
    static constexpr bool is_ordered = requires { requires Traits::is_ordered; };
    static constexpr bool allows_repeats = requires { requires Traits::allows_repeats; };
    static constexpr bool has_default_order = requires { requires Traits::has_default_order; };
    static constexpr bool has_stable_values = requires { requires Traits::has_stable_values; };

    static std::size_t size(const void* map) { return Traits::size(view_as<T>(map)); }

    static void clear(void* map, [[maybe_unused]] std::size_t room) {
        Traits::clear(view_as<T>(map));
        if constexpr (requires(T& typed) { Traits::reserve(typed, room); }) {
            if (room > 0) {
                Traits::reserve(view_as<T>(map), room);
            }
        }
    }

    static void erase(void* map, const void* key) {
        Traits::erase(view_as<T>(map), view_as<Key>(key));
    }

    static void* find(void* map, const void* key) {
        const void* found = Traits::find(view_as<T>(map), view_as<Key>(key));
        return const_cast<void*>(found);
    }

    static bool with_key(TemporaryVisitor visit, void* state) {
        auto key = Access::make<Key>();
        return visit(state, address_of(key));
    }

    template <class Glue> static constexpr MapTable table(TableLink mapped) {
        return {
            link_to<Key>(),   mapped,    is_ordered,    allows_repeats, &size,  &clear,
            &Glue::for_each,  &with_key, &Glue::insert, &find,          &erase, has_default_order,
            has_stable_values};
    }
};

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Set> {
    using Traits = SetTraits<T>;
    using Element = typename Traits::Element;

    static bool for_each(const void* set, EntryVisitor visit, void* state) {
        bool goes_on = true;
        Traits::for_each(view_as<T>(set), [&](const Element& element) {
            goes_on = goes_on && visit(state, address_of(element), address_of(element));
        });
        return goes_on;
    }

    static void* insert(void* set, void* element) {
        return const_cast<Element*>(
            Traits::insert(view_as<T>(set), std::move(view_as<Element>(element))));
    }

    static constexpr MapTable details =
        KeyedGlue<T, Traits, Element>::template table<Glue>(nullptr);
};

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Map> {
    using Traits = MapTraits<T>;
    using Key = typename Traits::Key;
    using Mapped = typename Traits::Mapped;

    static bool for_each(const void* map, EntryVisitor visit, void* state) {
        bool goes_on = true;
        Traits::for_each(view_as<T>(map), [&](const Key& key, const Mapped& value) {
            goes_on = goes_on && visit(state, address_of(key), address_of(value));
        });
        return goes_on;
    }

    static void* insert(void* map, void* key) {
        return Traits::insert(view_as<T>(map), std::move(view_as<Key>(key)));
    }

    static constexpr MapTable details = [] {
        MapTable table = KeyedGlue<T, Traits, Key>::template table<Glue>(link_to<Mapped>());
        if constexpr (std::is_nothrow_move_assignable_v<Mapped>) {
            table.move = &move_value<Mapped>;
        }
        return table;
    }();
};

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Tuple> {
    template <std::size_t Index> static void* part(void* tuple) {
        using std::get;
        return address_of(get<Index>(view_as<T>(tuple)));
    }

    template <class Indices> struct Parts;
    template <std::size_t... Index> struct Parts<std::index_sequence<Index...>> {
        // With one to spare, since an array cannot be empty.
        static constexpr PartTable all[] = {
            {link_to<std::tuple_element_t<Index, T>>(), &part<Index>}..., PartTable{}};
    };

    static constexpr std::size_t count = std::tuple_size_v<T>;
    static constexpr PartsTable details{{Parts<std::make_index_sequence<count>>::all, count}};
};

} // namespace reflgen::detail
