#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace bench {

struct Options {
    /// Empty means all.
    std::vector<std::string> suites;
    /// Empty means one made from the seed.
    std::string clip_file;
    std::string level_file;
    /// Empty means that the public documents are left out.
    std::string corpus_folder;
    std::uint32_t seed = 1;
    int rounds = 9;
    std::vector<int> scales{1, 10, 100};
    int compiled_headers = 8;
    std::string clang = "clang++-19";
};

/// Exits after --help or wrong usage.
Options parse_options(int argc, char** argv, const std::vector<std::string>& suite_names);

} // namespace bench
