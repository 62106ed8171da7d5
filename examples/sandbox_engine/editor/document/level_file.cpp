#include "editor/document/level_file.hpp"

#include "core/log.hpp"
#include "editor/document/history.hpp"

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

reflgen::Result<std::optional<LevelRes>> LevelFile::read_if_changed(const LevelRes& base) const {
    if (std::error_code unreadable; !std::filesystem::is_regular_file(m_path, unreadable)) {
        return std::optional<LevelRes>();
    }
    LevelRes theirs;
    if (const reflgen::Result<void> read =
            m_assets->read(m_url, reflgen::Ref{theirs}, Twin::Ignore);
        !read) {
        return read.error();
    }
    return reflgen::equal(theirs, base) ? std::nullopt : std::optional(std::move(theirs));
}

reflgen::Result<SaveOutcome> LevelFile::save(const LevelRes& ours, OnConflict on_conflict) {
    const reflgen::Result<std::string> text = reflgen::json::write(ours);
    if (!text) {
        return text.error();
    }
    // Empty where there is nothing to merge.
    using MaybeMerged = std::optional<reflgen::Merged<LevelRes>>;
    const auto merged = read_own_text<LevelRes>(m_base).and_then([&](const LevelRes& base) {
        return read_if_changed(base).and_then([&](const std::optional<LevelRes>& theirs) {
            return !theirs ? MaybeMerged()
                           : reflgen::merge(base, ours, *theirs)
                                 .transform([](reflgen::Merged<LevelRes> whole) {
                                     return MaybeMerged(std::move(whole));
                                 });
        });
    });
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
