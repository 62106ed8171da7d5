#pragma once

#include "binary/input.hpp"

#include <string>
#include <vector>

namespace reflgen::detail::binary {

/// Works out the problems' paths, by one walk over the message up to the last of them. So a read
/// keeps no path, and only one that has something to report pays for it. `in` is a fresh Input.
std::vector<std::string> paths_of(const std::vector<Problem>& problems, Input& in);

} // namespace reflgen::detail::binary
