// Which part of one array or object became which part of another.
#pragma once

#include "edit/node.hpp"

namespace reflgen::detail::edit {

inline constexpr std::size_t unpaired = ~std::size_t{0};

/// Whether an element may be taken for one whose Key alone has changed, or for an equal one that
/// has moved. A wrong guess only misplaces a comment, but in a merge it would misplace an edit.
enum class Guesses : bool { Avoid, Allow };

/// For each part of `to`, its place in `from`. Members go by their keys, and elements by their
/// identities, or else by their content, or else by their neighbours.
std::vector<std::size_t> pair_parts(const Node& from, const Node& to,
                                    Guesses guesses = Guesses::Allow);

/// That of the part at this place, or nothing if it is unpaired.
inline std::string_view value_at(const Node& from, std::size_t source) {
    return source != unpaired ? from.parts[source].value : "";
}

/// The other way round, for so many parts of `from`.
std::vector<std::size_t> inverted(const std::vector<std::size_t>& sources, std::size_t size);

/// For each, whether it is among the most that can stay in order while the others move.
std::vector<bool> stay_in_place(const std::vector<std::size_t>& sources);

} // namespace reflgen::detail::edit
