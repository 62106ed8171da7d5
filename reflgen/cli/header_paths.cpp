#include "cli/project.hpp"

namespace reflgen::cli {

namespace fs = std::filesystem;

std::string relative_path(const fs::path& header, const fs::path& root) {
    return fs::absolute(header)
        .lexically_normal()
        .lexically_proximate(fs::absolute(root).lexically_normal())
        .generic_string();
}

std::string output_stem(const std::string& relative_path) {
    const fs::path bare = fs::path(relative_path).relative_path().replace_extension();
    fs::path stem;
    for (const fs::path& part : bare) {
        stem /= part == ".." ? "__" : part;
    }
    return stem.generic_string();
}

std::string include_spelling(const fs::path& header, const fs::path& root,
                             const std::vector<fs::path>& folders,
                             const source::SearchPath& search) {
    std::string shortest;
    for (const fs::path& folder : folders) {
        const std::string spelling = relative_path(header, folder);
        const fs::path found = search.find('"' + spelling, {});
        if (!spelling.starts_with("../") &&
            (shortest.empty() || spelling.size() < shortest.size()) && !found.empty() &&
            fs::canonical(found) == fs::canonical(header)) {
            shortest = spelling;
        }
    }
    return shortest.empty() ? relative_path(header, root) : shortest;
}

} // namespace reflgen::cli
