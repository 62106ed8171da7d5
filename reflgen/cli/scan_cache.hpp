#pragma once

#include "model/declarations.hpp"
#include "model/model.hpp"
#include "model/schema.hpp"

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace reflgen::cli {

/// Each header's checked model, with the files that it came from. An entry holds for as long as
/// those files have the bytes that the scan saw.
class ScanCache {
public:
    struct File {
        std::string path;
        std::uint64_t hash = 0;
        /// While these two match, the file is not read again. The time is 0 if it was too recent to
        /// tell a later edit by.
        std::uint64_t size = 0;
        std::int64_t time = 0;
    };

    struct Entry {
        std::string header;
        std::vector<std::uint32_t> files;
        model::Header model;
        model::HeaderSchema schema;
    };

    struct Contents {
        std::string key;
        std::vector<File> files;
        std::vector<Entry> entries;
    };

    /// `key` covers all else that a model depends on. It starts empty if the file is missing,
    /// damaged or for another key.
    ScanCache(std::filesystem::path file, const std::string& key);

    /// Null if the header must be scanned.
    const Entry* reuse(const std::string& header);

    void add(const std::string& header, const model::Header& model,
             const model::HeaderSchema& schema, const std::set<const model::SourceFile*>& files);

    void forget(const std::string& header);

    [[nodiscard]] const std::string& key() const { return m_new.key; }

    /// Those of the entries that were reused or added.
    [[nodiscard]] const std::vector<File>& files() const { return m_new.files; }

    /// Keeps only those entries. A cache that cannot be saved costs time, and no more.
    void save();

private:
    bool is_unchanged(std::uint32_t old_file);
    void note_size_and_time(File& file) const;
    std::uint32_t number_of(const File& file);

    std::filesystem::path m_file;
    std::filesystem::file_time_type m_settled_before;
    Contents m_old;
    std::map<std::string, Entry*> m_old_entries;
    std::vector<std::optional<bool>> m_is_unchanged;
    Contents m_new;
    std::map<std::pair<std::string, std::uint64_t>, std::uint32_t> m_numbers;
};

} // namespace reflgen::cli
