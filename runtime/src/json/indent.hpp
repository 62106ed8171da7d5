#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace reflgen::detail::json {

/// Lays out the writer's compact text with one member or element a line, and a final line break.
/// Returns false as soon as `out` is past the limit. A pass of its own keeps the writers small.
bool indent(std::string_view compact, unsigned spaces, std::size_t max_bytes, std::string& out);

} // namespace reflgen::detail::json
