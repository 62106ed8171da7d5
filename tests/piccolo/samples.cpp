#include "samples.hpp"

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>

namespace piccolo_test {

std::filesystem::path samples_folder() {
    const char* folder = std::getenv("REFLGEN_PICCOLO_DIR");
    if (folder == nullptr || *folder == '\0') {
        // Catch2 version 2 cannot skip, so CTest is told by the exit status.
        constexpr int skipped = 77;
        std::cerr << "Skipped: set REFLGEN_PICCOLO_DIR to the folder of Piccolo's samples.\n";
        std::_Exit(skipped);
    }
    return folder;
}

std::vector<Sample> samples() {
    std::istringstream table(read_file(samples_folder() / "types.tsv"));
    std::vector<Sample> all;
    for (Sample sample; table >> sample.path >> sample.type_name;) {
        all.push_back(sample);
    }
    return all;
}

std::string read_file(const std::filesystem::path& file) {
    const std::ifstream in(file, std::ios::binary);
    if (!in) {
        throw std::runtime_error("cannot open " + file.string());
    }
    std::ostringstream text;
    text << in.rdbuf();
    return text.str();
}

} // namespace piccolo_test
