// The edited level's file, which others may change too, and its autosave.
#pragma once

#include "editor/document/autosave.hpp"
#include "resource/asset_manager.hpp"
#include "resource/level.hpp"

#include <reflgen/merge.hpp>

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

    /// Merges in what has changed in the file since it was opened or saved. Before
    /// KeepOurs overrules any of it, the file is copied to x.level.json.theirs.
    reflgen::Result<SaveOutcome> save(const LevelRes& ours, OnConflict on_conflict);
    /// To a new file, which gets this one's comments and layout.
    [[nodiscard]] reflgen::Result<void> save_copy(const LevelRes& ours,
                                                  const std::string& url) const;

    reflgen::Result<std::filesystem::path> autosave(const LevelRes& ours) {
        return m_autosave.write(m_base, ours);
    }
    /// The level in an autosave that an earlier run has left. A save then goes on from where that
    /// run was.
    std::optional<LevelRes> recover();
    void drop_autosave() { m_autosave.drop(); }

private:
    LevelFile(const AssetManager& assets, std::string url, std::filesystem::path path,
              std::string base)
        : m_assets(&assets), m_url(std::move(url)), m_path(std::move(path)),
          m_base(std::move(base)), m_autosave(m_path) {}

    [[nodiscard]] reflgen::Result<void> keep_copy() const;
    /// Empty if the file is gone, or holds what it did.
    [[nodiscard]] reflgen::Result<std::optional<reflgen::Merged<LevelRes>>>
    merged_with_file(const LevelRes& ours) const;

    const AssetManager* m_assets;
    std::string m_url;
    std::filesystem::path m_path;
    /// The level as it was opened or last saved. It is JSON, which outlives a script's types.
    std::string m_base;
    Autosave m_autosave;
};

} // namespace sandbox
