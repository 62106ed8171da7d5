#pragma once

#include <reflgen/property.hpp>

namespace reflgen {

/// A field as the compiler knows it: an element of Operator<T>::fields or of
/// StructTraits<T>::fields.
template <class Class, class Member> struct StaticField {
    using Owner = Class;
    using Type = Member;

    std::string_view name;
    Member Class::* member;
    std::string_view cpp_name = name;
    std::string_view doc{};
    std::span<const Property> properties{};

    [[nodiscard]] constexpr std::optional<std::string_view> property(std::string_view word) const {
        return detail::find_property(properties, word);
    }
};

template <class Class, class Member, class... Rest>
StaticField(std::string_view, Member Class::*, const Rest&...) -> StaticField<Class, Member>;

template <class Class, class Member>
constexpr StaticField<Class, Member> field(std::string_view name, Member Class::* member) {
    return {name, member};
}

} // namespace reflgen
