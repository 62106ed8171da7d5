#pragma once

#include <reflgen/detail/standard_keyed.hpp>

#include <set>

namespace reflgen {

template <class... Arguments>
struct SetTraits<std::set<Arguments...>> : detail::StandardSet<std::set<Arguments...>> {};

template <class... Arguments>
struct SetTraits<std::multiset<Arguments...>> : detail::StandardSet<std::multiset<Arguments...>> {};

} // namespace reflgen
