// Which part of one array or object became which part of another.
#pragma once

#include "edit/node.hpp"

namespace reflgen::detail::edit {

inline constexpr std::size_t unpaired = ~std::size_t{0};

/// For each part of `to`, its place in `from`. Members go by their keys, and elements by their
/// identities, or else by their content, or else by their neighbours.
std::vector<std::size_t> pair_parts(const Node& from, const Node& to);

/// The other way round, for so many parts of `from`.
std::vector<std::size_t> inverted(const std::vector<std::size_t>& sources, std::size_t size);

/// For each, whether it is among the most that can stay in order while the others move.
std::vector<bool> stay_in_place(const std::vector<std::size_t>& sources);

/// With no numbers after "$id" and "$ref", since those depend on the rest of the document.
std::string without_ids(std::string_view json);

} // namespace reflgen::detail::edit
