#pragma once

namespace sandbox {

/// All of main. Returns 0, 1 after a failure, or 2 for wrong usage.
int run_program(int argc, const char* const* argv);

} // namespace sandbox
