#include "source/search_path.hpp"

namespace reflgen::source {

namespace fs = std::filesystem;

fs::path SearchPath::find(std::string_view name, const fs::path& includer) const {
    std::vector<fs::path> folders;
    if (name.starts_with('"')) {
        folders = quote_folders;
        if (!includer.empty()) {
            folders.insert(folders.begin(), includer.parent_path());
        }
    }
    folders.insert(folders.end(), angle_folders.begin(), angle_folders.end());
    for (const fs::path& folder : folders) {
        if (std::error_code unreadable; fs::is_regular_file(folder / name.substr(1), unreadable)) {
            return folder / name.substr(1);
        }
    }
    return {};
}

Origin SearchPath::origin_of(const fs::path& real_path) const {
    for (fs::path folder = real_path; folder.has_relative_path(); folder = folder.parent_path()) {
        if (compiler_folders.contains(folder)) {
            return Origin::Compiler;
        }
        if (system_folders.contains(folder)) {
            return Origin::System;
        }
    }
    return Origin::Project;
}

} // namespace reflgen::source
