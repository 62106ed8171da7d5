#pragma once

#include "cli/options.hpp"
#include "model/diagnostics.hpp"
#include "model/model.hpp"
#include "model/schema.hpp"
#include "model/settings.hpp"

#include <set>
#include <string>

namespace reflgen::cli {

struct Project {
    model::Model model;
    /// Empty unless the options ask for a lock.
    model::Schema schema;
    /// The stems of the watched headers that are not annotated.
    std::vector<std::string> plain_stems;
    /// Every file that the model depends on.
    std::set<std::string> inputs;
};

/// Scans and checks the headers, or with a state folder, those that have changed.
Project load_project(const Options& options, model::Diagnostics& diagnostics);

/// Reads a reflgen.yaml. Paths in it are relative to its folder.
model::Settings read_config(const std::filesystem::path& file, model::Diagnostics& diagnostics);

} // namespace reflgen::cli
