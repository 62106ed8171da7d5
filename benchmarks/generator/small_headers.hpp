#pragma once

#include "generator/sample_project.hpp"

namespace bench {

/// Prints what one header's generated code takes to compile, beside the header alone. The files go
/// into the project's folder.
void race_small_headers(const SampleProject& project, int rounds);

} // namespace bench
