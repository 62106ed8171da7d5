// What a .gen.hpp builds on.
#pragma once

#include <reflgen/detail/access.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/static_field.hpp>

#include <array>
#include <tuple>
#include <type_traits>

namespace reflgen {

/// The facts about T at compile time. Include the .gen.hpp of T's header to get them.
template <class T> struct Operator;

/// An element of Operator<Enum>::enumerators.
template <class Enum> struct StaticEnumerator {
    std::string_view name;
    Enum value;
    std::span<const Property> properties{};
};

/// Stands in Operator<T>::fields for a bit-field, to which there can be no pointer.
template <class Class, class Member> struct StaticBitField {
    using Owner = Class;
    using Type = Member;

    std::string_view name;
    Member (*get)(const Class& object);
    void (*set)(Class& object, Member value);
    std::string_view cpp_name;
    std::string_view doc{};
    std::span<const Property> properties{};

    [[nodiscard]] constexpr std::optional<std::string_view> property(std::string_view word) const {
        return detail::find_property(properties, word);
    }
};

namespace detail {

template <class Enum, class... Enumerators>
constexpr auto enumerator_array(const Enumerators&... enumerators) {
    return std::array<StaticEnumerator<Enum>, sizeof...(Enumerators)>{enumerators...};
}

template <class Field, class T, class Visit>
constexpr void visit_field(const Field& field, T& whole, Visit& visit) {
    using Declaring =
        std::conditional_t<std::is_const_v<T>, const typename Field::Owner, typename Field::Owner>;
    auto& object = Access::as_base<Declaring>(whole);
    if constexpr (requires { field.member; }) {
        visit(field, object.*field.member);
    } else if constexpr (std::is_const_v<T>) {
        const typename Field::Type copy = field.get(object);
        visit(field, copy);
    } else {
        typename Field::Type copy = field.get(object);
        visit(field, copy);
        field.set(object, copy);
    }
}

} // namespace detail

/// Calls visit(field, value) for each field, bases' first. A bit-field's value is a copy, which is
/// stored back.
template <class T, class Visit> constexpr void for_each_field(T&& object, Visit&& visit) {
    std::apply([&](const auto&... field) { (detail::visit_field(field, object, visit), ...); },
               Operator<std::remove_cvref_t<T>>::fields);
}

/// The enumerator's name in files. Empty for a value that has none.
template <class Enum> constexpr std::string_view enum_name(Enum value) {
    for (const auto& enumerator : Operator<Enum>::enumerators) {
        if (enumerator.value == value) {
            return enumerator.name;
        }
    }
    return {};
}

/// By name or alias.
template <class Enum> constexpr std::optional<Enum> enum_from_name(std::string_view name) {
    for (const auto& enumerator : Operator<Enum>::enumerators) {
        bool matches = enumerator.name == name;
        for (const Property& word : enumerator.properties) {
            matches = matches || (word.name == "Alias" && word.value == name);
        }
        if (matches) {
            return enumerator.value;
        }
    }
    return std::nullopt;
}

} // namespace reflgen
