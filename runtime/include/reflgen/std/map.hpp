#pragma once

#include <reflgen/detail/shape.hpp>
#include <reflgen/detail/standard_keyed.hpp>

#include <map>

namespace reflgen {

template <class... Arguments>
struct MapTraits<std::map<Arguments...>> : detail::StandardMap<std::map<Arguments...>> {};

template <class... Arguments>
struct MapTraits<std::multimap<Arguments...>> : detail::StandardMap<std::multimap<Arguments...>> {};

template <detail::Common T>
inline constexpr bool detail::is_prebuilt<std::map<std::string, T>> = true;

} // namespace reflgen
