// The traits that the standard sets and maps have in common.
#pragma once

#include <reflgen/detail/access.hpp>
#include <reflgen/detail/trait_templates.hpp>

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace reflgen::detail {

template <class Container> constexpr bool has_default_arguments = false;
template <template <class...> class Kind, class Key, class Second, class... Rest>
constexpr bool has_default_arguments<Kind<Key, Second, Rest...>> = [] {
    using Container = Kind<Key, Second, Rest...>;
    if constexpr (requires { typename Container::mapped_type; }) {
        return std::is_same_v<Container, Kind<Key, Second>>;
    } else {
        return std::is_same_v<Container, Kind<Key>>;
    }
}();

template <class Container> struct StandardKeyed {
    using Key = typename Container::key_type;
    static constexpr bool is_ordered = requires { typename Container::key_compare; };
    static constexpr bool allows_repeats = !requires { typename Container::insert_return_type; };
    static constexpr bool has_default_order = has_default_arguments<Container>;
    static constexpr bool has_stable_values = true;

    static std::size_t size(const Container& container) { return container.size(); }
    static void clear(Container& container) { container.clear(); }
    static void erase(Container& container, const Key& key) { container.erase(key); }

    static void reserve(Container& container, std::size_t size)
        requires(!is_ordered)
    {
        container.reserve(size);
    }

    /// The new entry, or null.
    template <class... Arguments>
    static auto* emplace(Container& container, Arguments&&... arguments) {
        // Files hold ordered keys in order, so the hint spares a search.
        const std::size_t before = container.size();
        const auto entry =
            container.emplace_hint(container.end(), std::forward<Arguments>(arguments)...);
        return container.size() > before ? __builtin_addressof(*entry) : nullptr;
    }
};

template <class Set> struct StandardSet : StandardKeyed<Set> {
    using Element = typename Set::key_type;

    static const Element* insert(Set& set, Element&& element) {
        return StandardKeyed<Set>::emplace(set, std::move(element));
    }

    static const Element* find(Set& set, const Element& element) {
        const auto found = set.find(element);
        return found != set.end() ? __builtin_addressof(*found) : nullptr;
    }

    template <class Visit> static void for_each(const Set& set, Visit visit) {
        for (const Element& element : set) {
            visit(element);
        }
    }
};

template <class Map> struct StandardMap : StandardKeyed<Map> {
    using Mapped = typename Map::mapped_type;

    static Mapped* insert(Map& map, typename Map::key_type&& key) {
        auto* entry = emplace_default<Mapped>([&](auto... made) {
            return StandardKeyed<Map>::emplace(map, std::piecewise_construct,
                                               std::forward_as_tuple(std::move(key)),
                                               std::forward_as_tuple(made...));
        });
        return entry != nullptr ? __builtin_addressof(entry->second) : nullptr;
    }

    static Mapped* find(Map& map, const typename Map::key_type& key) {
        const auto found = map.find(key);
        return found != map.end() ? __builtin_addressof(found->second) : nullptr;
    }

    template <class Visit> static void for_each(const Map& map, Visit visit) {
        for (const auto& entry : map) {
            visit(entry.first, entry.second);
        }
    }
};

} // namespace reflgen::detail
