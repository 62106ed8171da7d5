#pragma once

#include "cli/file_status.hpp"
#include "model/declarations.hpp"
#include "source/search_path.hpp"

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace reflgen::cli {

/// What scans found, each with the files that it read. An entry holds while those files have the
/// same bytes, and no file has come or gone under a name that they look for.
class ScanCache {
public:
    struct File {
        SeenFile seen;
        std::set<std::string> names;
        std::uint64_t named_files = 0;

        [[nodiscard]] model::SourceFile source() const { return {seen.path, seen.hash, names}; }
    };

    struct Entry {
        std::vector<std::uint32_t> files;
        /// In the binary format.
        std::string found;
    };

    struct Contents {
        std::uint64_t key = 0;
        std::vector<File> files{};
        std::map<std::string, Entry> entries{};
    };

    /// `key` covers all else that a scan depends on. `forced_names` are those that flags include.
    /// An entry with model::any_name among its names holds only `within_build`.
    ScanCache(std::filesystem::path file, std::uint64_t key, const source::SearchPath& search,
              const std::set<std::string>& forced_names, bool within_build);

    /// Null if it must be scanned.
    const Entry* reuse(const std::string& name);

    void add(const std::string& name, std::string found,
             const std::vector<const model::SourceFile*>& files);

    /// Those of the entries that were reused or added.
    [[nodiscard]] const std::vector<File>& files() const { return m_new.files; }

    [[nodiscard]] const std::vector<std::uint32_t>& files_of(const std::string& name) const {
        return m_new.entries.at(name).files;
    }

    /// Keeps only those entries.
    void save() const;

private:
    struct Verdict {
        std::optional<bool> is_unchanged;
        std::optional<std::uint32_t> new_number;
    };

    std::uint64_t files_named(const std::set<std::string>& names, const std::string& includer);
    [[nodiscard]] bool can_watch(const std::set<std::string>& names) const;
    bool is_unchanged(File& file);
    std::uint32_t number_of(const model::SourceFile& file, const File* old);

    std::filesystem::path m_file;
    std::vector<std::string> m_folders;
    bool m_within_build;
    std::unordered_map<std::string, std::uint64_t> m_by_name;
    Contents m_old;
    Contents m_new;
    /// One for each old file.
    std::vector<Verdict> m_verdicts;
    std::unordered_map<std::uint64_t, std::uint32_t> m_numbers;
};

} // namespace reflgen::cli
