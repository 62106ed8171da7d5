// The edited level's file, which others may change too, and its autosave.
#pragma once

#include "resource/asset_manager.hpp"
#include "resource/level.hpp"

#include <optional>
#include <string>

namespace sandbox {

struct SaveOutcome {
    /// Empty if the level was saved. Else where the file's edits conflict with ours.
    std::string conflict{};
    /// Whether the file now holds edits that the editor does not.
    bool has_outside_edits = false;
};

enum class OnConflict { Stop, KeepOurs };

class LevelFile {
public:
    /// `level` is what the file holds now.
    static reflgen::Result<LevelFile> open(const AssetManager& assets, const std::string& url,
                                           const LevelRes& level);

    /// Merges in what has changed in the file since it was opened or saved.
    reflgen::Result<SaveOutcome> save(const LevelRes& ours, OnConflict on_conflict);

    /// Writes x.level.json.autosave, for a crash.
    [[nodiscard]] reflgen::Result<void> autosave(const LevelRes& ours) const;
    /// The level in an autosave that an earlier run has left. A save then goes on from where that
    /// run was.
    std::optional<LevelRes> recover();
    void drop_autosave() const;

private:
    LevelFile(const AssetManager& assets, std::string url, std::filesystem::path path,
              std::string base)
        : m_assets(&assets), m_url(std::move(url)), m_path(std::move(path)),
          m_base(std::move(base)) {}

    [[nodiscard]] std::filesystem::path autosave_path() const {
        return m_path.string() + ".autosave";
    }
    /// Empty if the file is gone, or holds what it did.
    [[nodiscard]] reflgen::Result<std::optional<LevelRes>>
    read_if_changed(const LevelRes& base) const;

    const AssetManager* m_assets;
    std::string m_url;
    std::filesystem::path m_path;
    /// The level as it was opened or last saved. It is JSON, which outlives a script's types.
    std::string m_base;
};

/// With a number after it, if that is taken.
std::filesystem::path free_path(const std::string& wanted);

} // namespace sandbox
