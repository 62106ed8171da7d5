// The file that keeps a level's unsaved edits for the next run.
#pragma once

#include "resource/level.hpp"

#include <reflgen/result.hpp>

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace sandbox {

/// x.level.json.autosave, with a number after it if another editor has that. It is locked while
/// its editor runs, so that no other takes it.
class Autosave {
public:
    struct Edits {
        /// The level as it was opened or last saved, in JSON.
        std::string base;
        LevelRes level;
    };

    explicit Autosave(const std::filesystem::path& level) : m_first(level.string() + ".autosave") {}

    /// Says where it is.
    reflgen::Result<std::filesystem::path> write(const std::string& base, const LevelRes& level);
    /// Takes over one that an earlier run has left.
    std::optional<Edits> recover();
    void drop();

private:
    struct Close {
        void operator()(std::FILE* file) const { std::ignore = std::fclose(file); }
    };

    bool claim(const std::filesystem::path& path);

    std::filesystem::path m_first;
    /// Empty while we have none.
    std::filesystem::path m_path;
    std::unique_ptr<std::FILE, Close> m_lock;
};

/// With a number after it, if that is taken.
std::filesystem::path free_path(const std::string& wanted);

} // namespace sandbox
