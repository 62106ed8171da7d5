#pragma once

#include "cli/options.hpp"
#include "model/diagnostics.hpp"
#include "model/schema.hpp"

namespace reflgen::cli {

/// To the output file, or with none, to standard output.
void print_lock(const model::Schema& schema, const Options& options,
                model::Diagnostics& diagnostics);

/// Holds the headers' schema against the lock of `generate --schema-lock`.
void enforce_lock(const model::Schema& schema, const Options& options,
                  model::Diagnostics& diagnostics);

void run_conform(const Options& options, model::Diagnostics& diagnostics);

} // namespace reflgen::cli
