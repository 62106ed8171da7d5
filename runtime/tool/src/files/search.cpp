#include "files/search.hpp"

#include "base/files.hpp"
#include "files/data_file.hpp"
#include "files/glob.hpp"
#include "files/report.hpp"

#include <algorithm>

namespace reflgen::tool {
namespace {

namespace fs = std::filesystem;

struct Search {
    const fs::path& root;
    const std::vector<std::string>& globs;
    const fs::path& left_out;
    Found found{};

    [[nodiscard]] bool is_wanted(const fs::path& relative) const {
        if (globs.empty()) {
            return detail::has_extension(relative, detail::json_extensions) ||
                   formats::find(relative) != nullptr || peek_is_binary(root / relative);
        }
        const std::u8string utf8 = relative.generic_u8string();
        const std::string path(utf8.begin(), utf8.end());
        return std::ranges::any_of(
            globs, [&](const std::string& glob) { return matches_glob(glob, path); });
    }

    /// Not by fs::equivalent, since some file systems give all files one number.
    [[nodiscard]] bool is_left_out(const fs::path& folder) const {
        std::error_code absent;
        return fs::canonical(folder, absent) == fs::canonical(left_out, absent) && !absent;
    }

    void visit(const fs::directory_entry& entry, const fs::path& relative) {
        std::error_code absent;
        if (entry.is_directory(absent)) {
            if (!entry.is_symlink(absent) && !is_left_out(entry)) {
                walk(relative);
            }
        } else if (!entry.is_other(absent) && is_wanted(relative)) {
            // A broken link is kept, so that reading it reports it.
            found.files.push_back(relative);
        }
    }

    void walk(const fs::path& folder) {
        std::error_code failure;
        for (fs::directory_iterator entry(root / folder, failure);
             !failure && entry != fs::directory_iterator(); entry.increment(failure)) {
            const fs::path name = entry->path().filename();
            if (!name.native().starts_with('.')) {
                visit(*entry, folder / name);
            }
        }
        if (failure) {
            report_error(root / folder, "cannot read the folder: " + failure.message());
            found.is_complete = false;
        }
    }
};

} // namespace

Found find_data_files(const fs::path& folder, const std::vector<std::string>& globs,
                      const fs::path& left_out) {
    Search search{folder, globs, left_out};
    search.walk({});
    Found& found = search.found;
    if (found.files.empty() && found.is_complete) {
        report_error(folder, globs.empty() ? "there is no JSON or binary file in this folder"
                                           : "--match selects no file in this folder");
        found.is_complete = false;
    }
    std::ranges::sort(found.files);
    return std::move(found);
}

} // namespace reflgen::tool
