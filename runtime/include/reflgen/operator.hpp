// What a .gen.hpp builds on. Include that of T's header to get Operator<T>, its facts at compile
// time.
#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/detail/access.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/static_field.hpp>

#include <array>
#include <tuple>
#include <type_traits>

namespace reflgen {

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

/// A .gen.hpp specializes Tables for this, with each of T's fields as a constant. A std::tuple of
/// many fields is slow to compile, so only Operator<T>::fields makes one.
template <class T> struct FieldsOf;

template <class Lazy, class... Fields>
constexpr auto field_tuple(std::nullptr_t /*first*/, const Fields&... fields) {
    return std::tuple<Fields...>(fields...);
}

template <class Enum, class... Enumerators>
constexpr auto enumerator_array(const Enumerators&... enumerators) {
    return std::array<StaticEnumerator<Enum>, sizeof...(Enumerators)>{enumerators...};
}

/// No reference may be bound to a member of a packed struct, so it visits a copy.
template <class Field, class Member, class Visit>
void visit_packed(const Field& field, Member* member, Visit& visit) {
    using Bytes = std::conditional_t<std::is_const_v<Member>, const char, char>;
    alignas(Member) char copy[sizeof(Member)];
    std::char_traits<char>::copy(copy, reinterpret_cast<Bytes*>(member), sizeof copy);
    visit(field, *reinterpret_cast<Member*>(copy));
    if constexpr (!std::is_const_v<Member>) {
        std::char_traits<char>::copy(reinterpret_cast<char*>(member), copy, sizeof copy);
    }
}

template <class Field, class T, class Visit>
constexpr void visit_field(const Field& field, T& whole, Visit& visit) {
    using Declaring =
        std::conditional_t<std::is_const_v<T>, const typename Field::Owner, typename Field::Owner>;
    auto& object = Access::as_base<Declaring>(whole);
    if constexpr (requires { field.member; }) {
        auto* member = __builtin_addressof(object.*field.member);
        if constexpr (alignof(Declaring) < alignof(typename Field::Type) &&
                      std::is_trivially_copyable_v<typename Field::Type>) {
            visit_packed(field, member, visit);
        } else {
            visit(field, *member);
        }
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

/// Calls visit(field, value) for each data member, bases' first. The value of a bit-field or of a
/// packed member is a copy, which is stored back.
template <class T, class Visit> constexpr void for_each_field(T&& object, Visit&& visit) {
    detail::Tables<detail::FieldsOf<std::remove_cvref_t<T>>>::for_each(object, visit);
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
