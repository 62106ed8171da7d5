// For the MAIN of reflgen_add_tool.
#pragma once

#include <reflgen/context.hpp>

namespace reflgen {

/// Runs the data tool on the types in the global registry, and returns the exit status. Adapters,
/// hooks and migrations receive the context.
int run_tool(int argc, const char* const* argv, const Context& context = {});

} // namespace reflgen
