#pragma once

#include <string>
#include <string_view>

namespace reflgen::emit {

/// The hunks of a unified diff. Empty if the texts differ in nothing but their line ends.
std::string unified_diff(std::string_view before, std::string_view after);

} // namespace reflgen::emit
