#pragma once

#include <reflgen/detail/trait_templates.hpp>

#include <tuple>
#include <utility>

namespace reflgen {

template <class First, class Second> struct detail::TupleTraits<std::pair<First, Second>> {};
template <class... Parts> struct detail::TupleTraits<std::tuple<Parts...>> {};

} // namespace reflgen
