#include "cli/cache.hpp"

#include "base/files.hpp"
#include "cli/file_status.hpp"
#include "model/digest.hpp"
#include "model/keys.hpp"

#include <reflgen/binary.hpp>

#include <algorithm>
#include <fstream>

REFLGEN_KEYS(reflgen::cli::Cache::File, path, hash, names, may_be_skipped, version, named_files);
REFLGEN_KEYS(reflgen::cli::Cache::Entry, result, files);
REFLGEN_KEYS(reflgen::cli::Cache::Contents, key, files, entries);

namespace reflgen::cli {
namespace {

/// Some file systems keep times to two seconds, so another edit could leave a newer one as it is.
std::uint64_t trusted_version(const std::string& path) {
    const FileStatus status = status_of(path);
    return status.changed && *status.changed < start_of_run - std::chrono::seconds(2)
               ? status.version
               : 0;
}

/// A file that appeared during this run may have come too late for the scan. It gets a value that
/// never matches, so that the next run scans again.
std::uint64_t presence_of(const std::string& path) {
    const FileStatus status = status_of(path);
    return status.changed > start_of_run ? status.version
                                         : std::min<std::uint64_t>(status.version, 1);
}

std::uint64_t digest_of(const model::SourceFile& file) {
    return model::Digest()
        .add(file.path)
        .add(file.hash)
        .add(file.may_be_skipped)
        .add_each(file.names)
        .value();
}

} // namespace

Cache::Cache(std::filesystem::path path, std::uint64_t key, const source::SearchPath& search,
             const std::set<std::string>& names_in_flags, bool within_build)
    : m_path(std::move(path)), m_within_build(within_build) {
    for (const auto* folders : {&search.quote_folders, &search.angle_folders}) {
        for (const std::filesystem::path& folder : *folders) {
            m_folders.push_back((folder / "").string());
        }
    }
    m_contents.key =
        model::Digest().add(key).add_each(m_folders).add(files_named(names_in_flags, "")).value();
    if (Result<Contents> old = binary::load<Contents>(m_path, {.strict = true});
        old && old->key == m_contents.key) {
        m_contents.files = std::move(old->files);
        m_unclaimed = std::move(old->entries);
    }
    for (File& file : m_contents.files) {
        if (m_has_changed.push_back(!is_unchanged(file)); !m_has_changed.back()) {
            m_indices[digest_of(file)] = static_cast<std::uint32_t>(m_has_changed.size() - 1);
        }
    }
}

/// Beside the includer, or in any of the folders.
std::uint64_t Cache::files_named(const std::set<std::string>& names, const std::string& includer) {
    const std::filesystem::path beside = std::filesystem::path(includer).parent_path();
    model::Digest digest;
    if (!m_within_build && names.contains(model::any_name)) {
        // Any file may have come, so no later run may match.
        digest.add(start_of_run.time_since_epoch().count());
    }
    for (const std::string& name : names) {
        const auto [known, is_new] = m_in_folders.try_emplace(name);
        for (std::size_t index = 0; is_new && index < m_folders.size(); ++index) {
            known->second = model::Digest()
                                .add(known->second)
                                .add(presence_of(m_folders[index] + name))
                                .value();
        }
        digest.add(presence_of((beside / name).string())).add(known->second);
    }
    return digest.value();
}

bool Cache::is_unchanged(File& file) {
    const std::uint64_t before = std::exchange(file.version, trusted_version(file.path));
    if (file.version == 0 || file.version != before) {
        const Result<std::string> text = detail::read_file(file.path, default_max_bytes);
        if (!text || model::digest_of(*text) != file.hash) {
            return false;
        }
    }
    return files_named(file.names, file.path) == file.named_files;
}

const Cache::Entry* Cache::find(const std::string& name) {
    if (auto old = m_unclaimed.extract(name);
        old && std::ranges::none_of(old.mapped().files,
                                    [&](auto index) { return m_has_changed.at(index); })) {
        m_contents.entries.insert(std::move(old));
    }
    const auto found = m_contents.entries.find(name);
    return found != m_contents.entries.end() ? &found->second : nullptr;
}

void Cache::add(const std::string& name, std::string result,
                const std::vector<const model::SourceFile*>& files) {
    Entry& entry = m_contents.entries[name] = {std::move(result)};
    for (const model::SourceFile* file : files) {
        const auto [index, is_new] =
            m_indices.try_emplace(digest_of(*file), m_contents.files.size());
        if (is_new) {
            m_contents.files.push_back(
                {*file, trusted_version(file->path), files_named(file->names, file->path)});
        }
        entry.files.push_back(index->second);
    }
}

void Cache::save() {
    std::vector<File> used;
    std::vector<std::optional<std::uint32_t>> moved_to(m_contents.files.size());
    for (auto& [name, entry] : m_contents.entries) {
        for (std::uint32_t& index : entry.files) {
            if (!moved_to[index]) {
                moved_to[index] = static_cast<std::uint32_t>(used.size());
                used.push_back(std::move(m_contents.files[index]));
            }
            index = moved_to[index].value_or(0);
        }
    }
    m_contents.files = std::move(used);
    // It need not be atomic: one that is cut short fails its checksum.
    if (const Result<std::string> bytes = binary::write(m_contents)) {
        std::ofstream(m_path, std::ios::binary) << *bytes;
    }
}

} // namespace reflgen::cli
