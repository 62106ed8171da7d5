// Piccolo's sample files, in the folder that REFLGEN_PICCOLO_DIR names. It holds asset/, written/
// (each file as Piccolo writes it back) and types.tsv (each file's path and type).
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace piccolo_test {

struct Sample {
    /// Relative to asset/ and to written/.
    std::string path;
    std::string type_name;
};

/// Ends the program as a skipped test if no folder is named.
std::filesystem::path samples_folder();

std::vector<Sample> samples();

std::string read_file(const std::filesystem::path& file);

} // namespace piccolo_test
