#pragma once

#include <reflgen/options.hpp>

#include <string>
#include <string_view>

namespace reflgen::detail::json {

/// Lays out the writer's compact text as the options' `line_width` says, with a final line break.
/// Returns false as soon as `out` is past the limit. A pass of its own keeps the writers small.
bool indent(std::string_view compact, unsigned spaces, const WriteOptions& options,
            std::string& out);

} // namespace reflgen::detail::json
