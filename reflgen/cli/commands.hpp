#pragma once

#include "cli/options.hpp"
#include "model/diagnostics.hpp"

namespace reflgen::cli {

void run_generate(const Options& options, model::Diagnostics& diagnostics);
void run_model(const Options& options, model::Diagnostics& diagnostics);

} // namespace reflgen::cli
