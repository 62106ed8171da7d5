#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace reflgen::cli {

using Time = std::chrono::system_clock::time_point;

/// Before this run read any file.
inline const Time start_of_run = std::chrono::system_clock::now();

struct FileStatus {
    /// Changes with each edit, unless that follows another at once. 0 if there is no such file.
    std::uint64_t version = 0;
    /// When it was last written or moved. Unlike the time of writing, no program can set this.
    /// Windows does not tell.
    std::optional<Time> changed{};
};

FileStatus status_of(const std::string& path);

} // namespace reflgen::cli
