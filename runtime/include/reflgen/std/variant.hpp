#pragma once

#include <reflgen/traits.hpp>

#include <cstddef>
#include <tuple>
#include <variant>

namespace reflgen {

template <class... Alternatives> struct detail::VariantTraits<std::variant<Alternatives...>> {
    using Variant = std::variant<Alternatives...>;
    template <std::size_t Index> using Part = std::variant_alternative_t<Index, Variant>;
    static constexpr std::size_t size = sizeof...(Alternatives);

    template <std::size_t Index> static Part<Index>& get(Variant& variant) {
        return *std::get_if<Index>(&variant);
    }
};

template <> struct StructTraits<std::monostate> {
    static constexpr auto name = "monostate";
    static constexpr std::tuple<> fields{};
};

} // namespace reflgen
