#pragma once

#include "cli/options.hpp"
#include "cli/project.hpp"
#include "emit/render.hpp"
#include "model/diagnostics.hpp"
#include "model/schema.hpp"

#include <set>

namespace reflgen::cli {

void run_generate(const Options& options, model::Diagnostics& diagnostics);
void run_model(const Options& options, model::Diagnostics& diagnostics);

/// Holds the headers' schema against the lock of `generate --schema-lock`.
void enforce_lock(const model::Schema& schema, const Options& options,
                  model::Diagnostics& diagnostics);

void run_conform(const Options& options, model::Diagnostics& diagnostics);

/// Prints a binary file's value as JSON.
void run_dump(const std::filesystem::path& file, model::Diagnostics& diagnostics);

/// Tells the build tool what this run read, in the depfile `inputs.d`, and that it is done, with
/// the file `stamp`. The depfile lists `outputs` too.
void write_build_state(const std::filesystem::path& folder, const std::set<std::string>& inputs,
                       const std::set<std::string>& outputs, model::Diagnostics& diagnostics);

/// For --depfile. An output that is older than what it depends on gets a new time, or Make would
/// never take it to be done.
void write_depfile(const Project& project, const emit::Outputs& outputs, const Options& options,
                   model::Diagnostics& diagnostics);

} // namespace reflgen::cli
