#pragma once

#include <reflgen/detail/shape.hpp>
#include <reflgen/detail/standard_keyed.hpp>

#include <unordered_map>

namespace reflgen {

template <class... Arguments>
struct MapTraits<std::unordered_map<Arguments...>>
    : detail::StandardMap<std::unordered_map<Arguments...>> {};

template <class... Arguments>
struct MapTraits<std::unordered_multimap<Arguments...>>
    : detail::StandardMap<std::unordered_multimap<Arguments...>> {};

template <detail::Common T>
inline constexpr bool detail::is_prebuilt<std::unordered_map<std::string, T>> = true;

} // namespace reflgen
