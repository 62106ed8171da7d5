#pragma once

#include "types.hpp"

namespace edited {

/// The example of docs/imgui.md.
void draw_inspector(Player& player, std::vector<std::string>& history);

} // namespace edited
