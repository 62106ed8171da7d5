#pragma once

#include "model/declarations.hpp"
#include "source/files.hpp"

#include <map>
#include <unordered_map>

namespace reflgen::cli {

/// Results, each with the files that it came from. An entry holds while those files have the same
/// bytes, and no file has come or gone under a name that they look for.
class Cache {
public:
    struct File : model::SourceFile {
        /// While this matches, the bytes are not read again. It is 0 if it cannot be trusted.
        std::uint64_t version = 0;
        /// A digest of where files of its `names` are.
        std::uint64_t named_files = 0;
    };

    struct Entry {
        std::string result;
        /// Indices into the cache's files.
        std::vector<std::uint32_t> files{};
    };

    struct Contents {
        std::uint64_t key = 0;
        std::vector<File> files{};
        std::map<std::string, Entry> entries{};
    };

    /// `key` covers all else that the results depend on. With no path, nothing is loaded or saved.
    /// A file with model::any_name among its names holds only `within_build`.
    Cache(std::filesystem::path path, std::uint64_t key, const source::SearchPath& search = {},
          const std::set<std::string>& names_in_flags = {}, bool within_build = false);

    /// Null unless it still holds.
    const Entry* find(const std::string& name);
    void add(const std::string& name, std::string result,
             const std::vector<const model::SourceFile*>& files);

    [[nodiscard]] const File& file(std::uint32_t index) const { return m_contents.files[index]; }

    /// Keeps only the entries that were found or added. A failure costs time, and no more.
    void save();

private:
    std::uint64_t files_named(const std::set<std::string>& names, const std::string& includer);
    bool is_unchanged(File& file);

    std::filesystem::path m_path;
    std::vector<std::string> m_folders;
    bool m_within_build;
    Contents m_contents;
    std::map<std::string, Entry> m_unclaimed;
    std::vector<bool> m_has_changed;
    /// Of the unchanged files, by a digest of each.
    std::unordered_map<std::uint64_t, std::uint32_t> m_indices;
    std::unordered_map<std::string, std::uint64_t> m_in_folders;
};

} // namespace reflgen::cli
