#include "editor/document/autosave.hpp"

#include "core/log.hpp"
#include "editor/document/history.hpp"

#include <reflgen/binary.hpp>
#include <reflgen/json.hpp>
#include <reflgen/std/string.hpp>
#include <reflgen/std/tuple.hpp>

#include <sys/file.h>

#include <set>

namespace sandbox {
namespace {

namespace fs = std::filesystem;

/// The base, and the edited level.
using Stored = std::pair<std::string, std::string>;

/// The files that `free_path` may have named.
std::set<fs::path> numbered_like(const fs::path& first) {
    const std::string stem = first.filename().string();
    std::set<fs::path> paths;
    std::error_code no_folder;
    for (const fs::path& path : fs::directory_iterator(first.parent_path(), no_folder)) {
        const std::string name = path.filename().string();
        if (name.starts_with(stem) &&
            name.find_first_not_of("0123456789", stem.size()) == std::string::npos) {
            paths.insert(path);
        }
    }
    return paths;
}

} // namespace

bool Autosave::claim(const fs::path& path) {
    // With "e", a compiler that we start does not inherit the lock.
    std::unique_ptr<std::FILE, Close> file(std::fopen(path.c_str(), "r+e"));
    if (!file || (flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)) {
        return false;
    }
    m_lock = std::move(file);
    m_path = path;
    return true;
}

reflgen::Result<fs::path> Autosave::write(const std::string& base, const LevelRes& level) {
    fs::path path = m_path.empty() ? free_path(m_first.string()) : m_path;
    const reflgen::Result<void> saved = reflgen::json::write(level).and_then(
        [&](const std::string& text) { return reflgen::binary::save(path, Stored(base, text)); });
    if (!saved) {
        return saved.error();
    }
    // A save puts a new file in the place of the one that was locked.
    claim(path);
    return path;
}

std::optional<Autosave::Edits> Autosave::recover() {
    for (const fs::path& path : numbered_like(m_first)) {
        if (!claim(path)) {
            continue;
        }
        const reflgen::Result<Stored> kept = reflgen::binary::load<Stored>(path);
        reflgen::Result<LevelRes> level =
            kept ? read_own_text<LevelRes>(kept->second) : kept.error();
        if (level) {
            log::warn("unsaved edits were recovered from " + path.string() +
                      "; to drop them, open the world again without saving");
            return Edits{kept->first, *std::move(level)};
        }
        const fs::path aside = free_path(path.string() + "-unread");
        std::error_code stays;
        fs::rename(std::exchange(m_path, {}), aside, stays);
        log::error("unsaved edits could not be recovered, and are now in " +
                   (stays ? path : aside).string() + ": " + level.error().message());
    }
    return std::nullopt;
}

void Autosave::drop() {
    std::error_code is_absent;
    fs::remove(std::exchange(m_path, {}), is_absent);
    m_lock.reset();
}

fs::path free_path(const std::string& wanted) {
    std::string path = wanted;
    std::error_code unreadable;
    for (int number = 2; fs::exists(path, unreadable); ++number) {
        path = wanted + std::to_string(number);
    }
    return path;
}

} // namespace sandbox
