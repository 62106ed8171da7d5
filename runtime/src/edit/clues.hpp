// Which changed element is which, where no Key says so.
#pragma once

#include "edit/node.hpp"

namespace reflgen::detail::edit {

/// Adds to `sources` the pairs of which there is no doubt. Two things tie an old element to a new
/// one: a value that no other element has, and its place in a changed run that has kept its length.
/// Those that lie in one run are paired, unless something ties either to a third.
void pair_by_clues(const Node& from, const Node& to, std::vector<std::size_t>& sources);

} // namespace reflgen::detail::edit
