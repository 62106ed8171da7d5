// Tells that a file is as it was, where it can without reading it.
#pragma once

#include <reflgen/traits.hpp>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>

namespace reflgen {
namespace cli {

using Time = std::chrono::system_clock::time_point;

struct FileStatus {
    /// Changes with each edit, unless that follows another at once.
    std::uint64_t version = 0;
    /// When it was last written or moved. Unlike the time of writing, no program can set this.
    /// Windows does not tell.
    std::optional<Time> changed{};
};

/// Empty if there is no such file, or it is a folder.
std::optional<FileStatus> status_of(const std::string& path);

/// When this run began, before it read any file.
Time start_of_run();

/// A file, and the bytes that this run or an earlier one saw in it.
struct SeenFile {
    std::string path;
    std::uint64_t hash = 0;
    /// While this matches, the file is not read again. It is 0 if it cannot be trusted.
    std::uint64_t version = 0;

    void note_version();
    /// Notes the version too.
    bool is_unchanged();
};

} // namespace cli

template <> struct StructTraits<cli::SeenFile> {
    static constexpr auto name = "SeenFile";
    static constexpr std::tuple fields{
        field("path", &cli::SeenFile::path),
        field("hash", &cli::SeenFile::hash),
        field("version", &cli::SeenFile::version),
    };
};

} // namespace reflgen
