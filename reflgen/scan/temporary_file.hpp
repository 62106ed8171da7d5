#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

namespace reflgen::scan {

/// A name in the system's folder for such files. Nothing has it yet.
inline std::filesystem::path temporary_path() {
    std::random_device random;
    return std::filesystem::temp_directory_path() /
           fmt::format("reflgen-{:x}{:x}", random(), random());
}

class TemporaryFile {
public:
    explicit TemporaryFile(std::string_view text) {
        std::ofstream(m_path, std::ios::binary) << text;
    }
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() {
        std::error_code ignored;
        std::filesystem::remove(m_path, ignored);
    }

    [[nodiscard]] std::string path() const { return m_path.string(); }

private:
    std::filesystem::path m_path = temporary_path();
};

} // namespace reflgen::scan
