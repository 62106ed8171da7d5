#pragma once

#include "cli/options.hpp"
#include "model/diagnostics.hpp"
#include "model/model.hpp"
#include "model/schema.hpp"
#include "model/settings.hpp"
#include "source/files.hpp"

#include <set>
#include <string>

namespace reflgen::cli {

struct Project {
    model::Model model;
    /// Empty unless the options ask for a lock.
    model::Schema schema;
    /// The stems of the watched headers that are not annotated.
    std::vector<std::string> plain_stems;
    /// The files that all of the model depends on, such as the settings.
    std::set<std::string> inputs;
    /// The headers, and all that they include.
    std::set<std::string> included;
    /// Those of each of the model's headers. Empty unless the options ask for a depfile.
    std::vector<std::vector<std::string>> included_by_header;
};

/// Scans and checks the headers, or with a state folder, those that have changed.
Project load_project(const Options& options, model::Diagnostics& diagnostics);

/// Reads a reflgen.yaml. Paths in it are relative to its folder.
model::Settings read_config(const std::filesystem::path& file, model::Diagnostics& diagnostics);

// Where a header's outputs go, and how they include it. Neither may depend on an absolute path.

/// Relative to the root, with slashes.
std::string relative_path(const std::filesystem::path& header, const std::filesystem::path& root);

/// The outputs' path without its ending. ".." becomes "__", to stay inside the output folder.
/// cmake/ReflGen.cmake works out the same.
std::string output_stem(const std::string& relative_path);

/// The shortest spelling from one of the folders that finds the header, or else its relative path.
std::string include_spelling(const std::filesystem::path& header, const std::filesystem::path& root,
                             const std::vector<std::filesystem::path>& folders,
                             const source::SearchPath& search);

} // namespace reflgen::cli
