#include "editor/document/level_file.hpp"

#include "core/log.hpp"
#include "editor/document/history.hpp"
#include "editor/document/names.hpp"

#include <reflgen/compare.hpp>
#include <reflgen/json.hpp>
#include <reflgen/merge.hpp>

namespace sandbox {
namespace {

std::string describe(const std::vector<reflgen::Conflict>& conflicts) {
    constexpr std::size_t most_shown = 3;
    std::string text;
    for (std::size_t index = 0; index < std::min(conflicts.size(), most_shown); ++index) {
        text += (index > 0 ? "\n" : "") + conflicts[index].path + ": " + conflicts[index].cause;
    }
    return conflicts.size() > most_shown
               ? text + "\nand " + std::to_string(conflicts.size() - most_shown) + " more"
               : text;
}

} // namespace

reflgen::Result<LevelFile> LevelFile::open(const AssetManager& assets, const std::string& url,
                                           const LevelRes& level) {
    const reflgen::Result<std::filesystem::path> path = assets.path_of(url);
    const reflgen::Result<std::string> base = path ? reflgen::json::write(level) : path.error();
    if (!base) {
        return base.error();
    }
    return LevelFile(assets, url, *path, *base);
}

reflgen::Result<std::optional<reflgen::Merged<LevelRes>>>
LevelFile::merged_with_file(const LevelRes& ours) const {
    std::optional<reflgen::Merged<LevelRes>> both;
    if (std::error_code unreadable; !std::filesystem::is_regular_file(m_path, unreadable)) {
        return both;
    }
    LevelRes theirs;
    const reflgen::Result<void> read = m_assets->read(m_url, reflgen::Ref{theirs}, Twin::Ignore);
    const reflgen::Result<LevelRes> base = read ? read_own_text<LevelRes>(m_base) : read.error();
    if (base && reflgen::equal(theirs, *base)) {
        return both;
    }
    auto merged = base ? reflgen::merge(*base, ours, theirs) : base.error();
    if (!merged) {
        return merged.error();
    }
    both = *std::move(merged);
    return both;
}

reflgen::Result<SaveOutcome> LevelFile::save(const LevelRes& ours, OnConflict on_conflict) {
    const reflgen::Result<std::string> text = reflgen::json::write(ours);
    if (!text) {
        return text.error();
    }
    const auto merged = merged_with_file(ours);
    const reflgen::Merged<LevelRes>* both = merged && *merged ? &**merged : nullptr;
    if (!merged || (both != nullptr && !both->conflicts.empty())) {
        if (on_conflict == OnConflict::Stop) {
            return SaveOutcome{merged ? describe(both->conflicts)
                                      : "It does not load, so nothing can be merged: " +
                                            merged.error().message()};
        }
        if (const reflgen::Result<void> kept = keep_copy(); !kept) {
            return kept.error();
        }
    }
    const LevelRes& level = both != nullptr ? both->value : ours;
    if (const reflgen::Result<void> saved = m_assets->save(m_url, reflgen::Ref{level}); !saved) {
        return saved.error();
    }
    m_base = *text;
    drop_autosave();
    return SaveOutcome{.has_outside_edits = both != nullptr && !reflgen::equal(level, ours)};
}

reflgen::Result<void> LevelFile::save_copy(const LevelRes& ours, const std::string& url) const {
    return path_for_new_file(*m_assets, url).and_then([&](const std::filesystem::path& path) {
        // If this fails, the copy only lacks the comments.
        std::error_code failure;
        create_directories(path.parent_path(), failure);
        if (path.extension() == m_path.extension() && copy_file(m_path, path, failure)) {
            permissions(path, std::filesystem::perms::owner_write,
                        std::filesystem::perm_options::add, failure);
        }
        reflgen::Result<void> saved = m_assets->save(url, reflgen::Ref{ours});
        if (!saved) {
            remove(path, failure);
        }
        return saved;
    });
}

reflgen::Result<void> LevelFile::keep_copy() const {
    const std::filesystem::path copy = free_path(m_path.string() + ".theirs");
    std::error_code failure;
    if (!std::filesystem::copy_file(m_path, copy, failure)) {
        return reflgen::Error(copy.string() + ": cannot keep a copy: " + failure.message());
    }
    log::warn("the level as it was changed outside is kept in " + copy.string());
    return {};
}

std::optional<LevelRes> LevelFile::recover() {
    std::optional<Autosave::Edits> edits = m_autosave.recover();
    if (!edits) {
        return std::nullopt;
    }
    m_base = std::move(edits->base);
    return std::move(edits->level);
}

} // namespace sandbox
