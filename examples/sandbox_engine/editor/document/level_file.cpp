#include "editor/document/level_file.hpp"

#include "core/log.hpp"
#include "editor/document/history.hpp"

#include <reflgen/binary.hpp>
#include <reflgen/compare.hpp>
#include <reflgen/json.hpp>
#include <reflgen/merge.hpp>
#include <reflgen/std/string.hpp>
#include <reflgen/std/tuple.hpp>

namespace sandbox {
namespace {

/// The base, and the edited level.
using Autosave = std::pair<std::string, std::string>;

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
    if (const reflgen::Result<void> read = m_assets->read(m_url, reflgen::Ref{theirs}); !read) {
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
                           : reflgen::merge(base, ours, *theirs).transform([](auto&& whole) {
                                 return MaybeMerged(std::move(whole));
                             });
        });
    });
    const reflgen::Merged<LevelRes>* both = merged && *merged ? &**merged : nullptr;
    if (on_conflict == OnConflict::Stop && !merged) {
        return SaveOutcome{merged.error().message()};
    }
    if (on_conflict == OnConflict::Stop && both != nullptr && !both->conflicts.empty()) {
        return SaveOutcome{describe(both->conflicts)};
    }
    const LevelRes& level = both != nullptr ? both->value : ours;
    if (const reflgen::Result<void> saved = m_assets->save(m_url, reflgen::Ref{level}); !saved) {
        return saved.error();
    }
    m_base = *text;
    drop_autosave();
    return SaveOutcome{.has_outside_edits = both != nullptr && !reflgen::equal(level, ours)};
}

reflgen::Result<void> LevelFile::autosave(const LevelRes& ours) const {
    return reflgen::json::write(ours).and_then([&](const std::string& text) {
        return reflgen::binary::save(autosave_path(), Autosave(m_base, text));
    });
}

std::optional<LevelRes> LevelFile::recover() {
    std::error_code unreadable;
    if (!std::filesystem::exists(autosave_path(), unreadable)) {
        return std::nullopt;
    }
    const reflgen::Result<Autosave> kept = reflgen::binary::load<Autosave>(autosave_path());
    reflgen::Result<LevelRes> level = kept ? read_own_text<LevelRes>(kept->second) : kept.error();
    if (!level) {
        // The next autosave must not replace it.
        const std::filesystem::path aside = free_path(autosave_path().string() + "-unread");
        std::filesystem::rename(autosave_path(), aside, unreadable);
        log::error("unsaved edits could not be recovered, and are now in " + aside.string() + ": " +
                   level.error().message());
        return std::nullopt;
    }
    m_base = kept->first;
    log::warn("unsaved edits were recovered from " + autosave_path().string() +
              "; to drop them, open the world again without saving");
    return *std::move(level);
}

void LevelFile::drop_autosave() const {
    std::error_code is_absent;
    std::filesystem::remove(autosave_path(), is_absent);
}

std::filesystem::path free_path(const std::string& wanted) {
    std::string path = wanted;
    std::error_code unreadable;
    for (int number = 2; std::filesystem::exists(path, unreadable); ++number) {
        path = wanted + std::to_string(number);
    }
    return path;
}

} // namespace sandbox
