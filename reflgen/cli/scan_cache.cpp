#include "cli/scan_cache.hpp"

#include "cli/cache_file.hpp"
#include "model/digest.hpp"

#include <algorithm>

namespace reflgen {

using cli::ScanCache;

template <> struct StructTraits<ScanCache::File> {
    static constexpr auto name = "File";
    static constexpr std::tuple fields{
        field("seen", &ScanCache::File::seen),
        field("names", &ScanCache::File::names),
        field("named_files", &ScanCache::File::named_files),
    };
};

template <> struct StructTraits<ScanCache::Entry> {
    static constexpr auto name = "Entry";
    static constexpr std::tuple fields{
        field("files", &ScanCache::Entry::files),
        field("found", &ScanCache::Entry::found),
    };
};

template <> struct StructTraits<ScanCache::Contents> {
    static constexpr auto name = "Contents";
    static constexpr std::tuple fields{
        field("key", &ScanCache::Contents::key),
        field("files", &ScanCache::Contents::files),
        field("entries", &ScanCache::Contents::entries),
    };
};

namespace cli {
namespace {

/// A file that appeared during this run may have come too late for the scan. It gets a value that
/// never matches, so that the next run scans again.
std::uint64_t presence_of(const std::string& path) {
    const std::optional<FileStatus> status = status_of(path);
    if (!status) {
        return 0;
    }
    return status->changed > start_of_run() ? status->version : 1;
}

} // namespace

ScanCache::ScanCache(std::filesystem::path file, std::uint64_t key,
                     const source::SearchPath& search, const std::set<std::string>& forced_names,
                     bool within_build)
    : m_file(std::move(file)), m_within_build(within_build) {
    model::Digest digest;
    for (const auto* folders : {&search.quote_folders, &search.angle_folders}) {
        for (const std::filesystem::path& folder : *folders) {
            digest.add(m_folders.emplace_back((folder / "").string()));
        }
    }
    m_new.key = digest.add(key).add(files_named(forced_names, "")).value();
    if (can_watch(forced_names)) {
        m_old = load_cache_file<Contents>(m_file, m_new.key);
    }
    m_verdicts.resize(m_old.files.size());
}

/// A digest of where files of these names are: beside the includer, or in any of the folders.
std::uint64_t ScanCache::files_named(const std::set<std::string>& names,
                                     const std::string& includer) {
    const std::filesystem::path beside = std::filesystem::path(includer).parent_path();
    model::Digest digest;
    for (const std::string& name : names) {
        const auto [in_folders, is_new] = m_by_name.try_emplace(name);
        for (std::size_t index = 0; is_new && index < m_folders.size(); ++index) {
            in_folders->second = model::Digest()
                                     .add(in_folders->second)
                                     .add(presence_of(m_folders[index] + name))
                                     .value();
        }
        digest.add(presence_of((beside / name).string())).add(in_folders->second);
    }
    return digest.value();
}

bool ScanCache::can_watch(const std::set<std::string>& names) const {
    return m_within_build || !names.contains(model::any_name);
}

bool ScanCache::is_unchanged(File& file) {
    return can_watch(file.names) && file.seen.is_unchanged() &&
           files_named(file.names, file.seen.path) == file.named_files;
}

std::uint32_t ScanCache::number_of(const model::SourceFile& file, const File* old) {
    model::Digest digest;
    digest.add(file.path).add(file.hash);
    for (const std::string& name : file.names) {
        digest.add(name);
    }
    const auto [entry, is_new] =
        m_numbers.try_emplace(digest.value(), static_cast<std::uint32_t>(m_new.files.size()));
    if (is_new && old != nullptr) {
        m_new.files.push_back(*old);
    } else if (is_new) {
        m_new.files.push_back(
            {{file.path, file.hash}, file.names, files_named(file.names, file.path)});
        m_new.files.back().seen.note_version();
    }
    return entry->second;
}

const ScanCache::Entry* ScanCache::reuse(const std::string& name) {
    auto old = m_old.entries.extract(name);
    const auto holds = [&](std::uint32_t number) {
        std::optional<bool>& verdict = m_verdicts.at(number).is_unchanged;
        verdict = verdict ? *verdict : is_unchanged(m_old.files[number]);
        return *verdict;
    };
    if (!old || !std::ranges::all_of(old.mapped().files, holds)) {
        return nullptr;
    }
    for (std::uint32_t& number : old.mapped().files) {
        std::optional<std::uint32_t>& renumbered = m_verdicts[number].new_number;
        const File& file = m_old.files[number];
        number = renumbered ? *renumbered : renumbered.emplace(number_of(file.source(), &file));
    }
    return &m_new.entries.insert(std::move(old)).position->second;
}

void ScanCache::add(const std::string& name, std::string found,
                    const std::vector<const model::SourceFile*>& files) {
    Entry& entry = m_new.entries[name] = {{}, std::move(found)};
    for (const model::SourceFile* file : files) {
        entry.files.push_back(number_of(*file, nullptr));
    }
}

void ScanCache::save() const { save_cache_file(m_file, m_new); }

} // namespace cli
} // namespace reflgen
