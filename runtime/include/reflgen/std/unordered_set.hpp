#pragma once

#include <reflgen/detail/standard_keyed.hpp>

#include <unordered_set>

namespace reflgen {

template <class... Arguments>
struct SetTraits<std::unordered_set<Arguments...>>
    : detail::StandardSet<std::unordered_set<Arguments...>> {};

template <class... Arguments>
struct SetTraits<std::unordered_multiset<Arguments...>>
    : detail::StandardSet<std::unordered_multiset<Arguments...>> {};

} // namespace reflgen
