#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace sandbox {

/// Empty if there is no such file.
inline std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return std::move(text).str();
}

[[nodiscard]] inline bool write_contents(const std::filesystem::path& file, std::string_view text) {
    std::ofstream stream(file, std::ios::binary);
    return static_cast<bool>(stream << text << std::flush);
}

inline std::vector<std::string> lines_of(const std::string& text) {
    std::istringstream stream(text);
    std::vector<std::string> lines;
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

} // namespace sandbox
