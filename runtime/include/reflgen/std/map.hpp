#pragma once

#include <reflgen/detail/standard_keyed.hpp>

#include <map>

namespace reflgen {

template <class... Arguments>
struct MapTraits<std::map<Arguments...>> : detail::StandardMap<std::map<Arguments...>> {};

template <class... Arguments>
struct MapTraits<std::multimap<Arguments...>> : detail::StandardMap<std::multimap<Arguments...>> {};

} // namespace reflgen
