#include "harness/files.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace bench {

std::string read_file(const std::filesystem::path& file) {
    const std::ifstream in(file, std::ios::binary);
    if (!in) {
        throw std::runtime_error("cannot read " + file.string());
    }
    std::ostringstream text;
    text << in.rdbuf();
    return text.str();
}

void write_file(const std::filesystem::path& file, std::string_view text) {
    std::ofstream out(file, std::ios::binary);
    if (!(out << text << std::flush)) {
        throw std::runtime_error("cannot write " + file.string());
    }
}

} // namespace bench
