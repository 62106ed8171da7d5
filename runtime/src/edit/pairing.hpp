// Which part of one array or object became which part of another.
#pragma once

#include "edit/node.hpp"

#include <optional>

namespace reflgen::detail::edit {

inline constexpr std::size_t unpaired = ~std::size_t{0};

/// For each part of `to`, its place in `from`. Members go by their keys, and elements by their
/// identities, or else by their content, or else by their neighbours.
std::vector<std::size_t> pair_parts(const Node& from, const Node& to);

/// For a merge, where a wrong guess would misplace an edit and not just a comment. An element with
/// a new Key is a new one, as is a changed one that cannot be told from its neighbours. Empty if
/// elements may as well have moved as changed.
std::optional<std::vector<std::size_t>> pair_parts_surely(const Node& from, const Node& to);

/// That of the part at this place, or nothing if it is unpaired.
inline std::string_view value_at(const Node& from, std::size_t source) {
    return source != unpaired ? from.parts[source].value : "";
}

/// The other way round, for so many parts of `from`.
std::vector<std::size_t> inverted(const std::vector<std::size_t>& sources, std::size_t size);

/// For each, whether it is among the most that can stay in order while the others move.
std::vector<bool> stay_in_place(const std::vector<std::size_t>& sources);

} // namespace reflgen::detail::edit
