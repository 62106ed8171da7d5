#pragma once

#include <string_view>

namespace reflgen::tool {

/// `*` and `?` stay within one name, and `**` spans folders. A glob with no '/' is for the path's
/// last name.
bool matches_glob(std::string_view glob, std::string_view path);

} // namespace reflgen::tool
