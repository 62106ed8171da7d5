#pragma once

#include "codec/problems.hpp"

#include <reflgen/value.hpp>

#include <span>

namespace reflgen::detail {

/// Each place's subject is a Value or a Value::Member of the tree. It gets that node's path, and as
/// its offset the node's number: keys and values count in the order of their text.
void locate_in_tree(const Value& tree, std::span<Place* const> places);

} // namespace reflgen::detail
