#include "cli/scan_cache.hpp"

#include "base/files.hpp"
#include "lock/schema_traits.hpp"
#include "model/model_traits.hpp"

#include <reflgen/json.hpp>

#include <algorithm>
#include <fstream>

namespace reflgen {

using cli::ScanCache;

template <> struct StructTraits<ScanCache::File> {
    static constexpr auto name = "File";
    static constexpr std::tuple fields{
        field("path", &ScanCache::File::path),
        field("hash", &ScanCache::File::hash),
        field("size", &ScanCache::File::size),
        field("time", &ScanCache::File::time),
    };
};

template <> struct StructTraits<ScanCache::Entry> {
    static constexpr auto name = "Entry";
    static constexpr std::tuple fields{
        field("header", &ScanCache::Entry::header),
        field("files", &ScanCache::Entry::files),
        field("model", &ScanCache::Entry::model),
        field("schema", &ScanCache::Entry::schema),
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

namespace fs = std::filesystem;

ScanCache::ScanCache(fs::path file, const std::string& key)
    : m_file(std::move(file)),
      // Some file systems keep times to two seconds.
      m_settled_before(fs::file_time_type::clock::now() - std::chrono::seconds(2)) {
    m_new.key = key;
    if (m_file.empty()) {
        return;
    }
    Result<Contents> old = json::load<Contents>(m_file, {.strict = true});
    if (old && old->key == key) {
        m_old = *std::move(old);
    }
    m_is_unchanged.resize(m_old.files.size());
    for (Entry& entry : m_old.entries) {
        m_old_entries[entry.header] = &entry;
    }
}

void ScanCache::note_size_and_time(File& file) const {
    std::error_code missing;
    file.size = fs::file_size(file.path, missing);
    const fs::file_time_type time = fs::last_write_time(file.path, missing);
    file.time = !missing && time < m_settled_before ? time.time_since_epoch().count() : 0;
}

bool ScanCache::is_unchanged(std::uint32_t old_file) {
    if (old_file >= m_old.files.size()) {
        return false;
    }
    std::optional<bool>& verdict = m_is_unchanged[old_file];
    if (!verdict) {
        File& file = m_old.files[old_file];
        const File before = file;
        note_size_and_time(file);
        verdict = file.time != 0 && file.time == before.time && file.size == before.size;
        if (!*verdict) {
            const Result<std::string> text = detail::read_file(file.path, default_max_bytes);
            verdict = text && std::hash<std::string_view>{}(*text) == file.hash;
        }
    }
    return *verdict;
}

std::uint32_t ScanCache::number_of(const File& file) {
    const auto [entry, is_new] = m_numbers.try_emplace(
        {file.path, file.hash}, static_cast<std::uint32_t>(m_new.files.size()));
    if (is_new) {
        note_size_and_time(m_new.files.emplace_back(file));
    }
    return entry->second;
}

const ScanCache::Entry* ScanCache::reuse(const std::string& header) {
    const auto found = m_old_entries.find(header);
    if (found == m_old_entries.end() ||
        !std::ranges::all_of(found->second->files, [&](auto file) { return is_unchanged(file); })) {
        return nullptr;
    }
    Entry& entry = m_new.entries.emplace_back(std::move(*found->second));
    m_old_entries.erase(found);
    for (std::uint32_t& file : entry.files) {
        file = number_of(m_old.files[file]);
    }
    return &entry;
}

void ScanCache::add(const std::string& header, const model::Header& model,
                    const model::HeaderSchema& schema,
                    const std::set<const model::SourceFile*>& files) {
    Entry& entry = m_new.entries.emplace_back(Entry{header, {}, model, schema});
    for (const model::SourceFile* file : files) {
        entry.files.push_back(number_of({file->opened_as, file->hash}));
    }
}

void ScanCache::forget(const std::string& header) {
    std::erase_if(m_new.entries, [&](const Entry& entry) { return entry.header == header; });
}

void ScanCache::save() {
    Result<std::string> text = json::write(m_new);
    if (!text) {
        // JSON cannot hold a doc comment that is not UTF-8, so its header is scanned each time.
        std::erase_if(m_new.entries, [](const Entry& entry) { return !json::write(entry); });
        text = json::write(m_new);
    }
    // A file that is cut short does not load, so this need not be atomic.
    std::ofstream(m_file, std::ios::binary) << (text ? *text : "");
}

} // namespace cli
} // namespace reflgen
