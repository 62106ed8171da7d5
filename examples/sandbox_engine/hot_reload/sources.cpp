#include "hot_reload/sources.hpp"

#include "core/log.hpp"

#include <set>

namespace sandbox {
namespace {

namespace fs = std::filesystem;

/// It passes over editors' backups and lock files. Files may come and go meanwhile.
std::set<fs::path> cpp_files_under(const fs::path& folder) {
    static const std::set<fs::path> extensions{".cxx", ".hpp", ".hxx", ".h", ".inl"};
    std::set<fs::path> files;
    std::error_code failure;
    constexpr auto options = fs::directory_options::skip_permission_denied |
                             fs::directory_options::follow_directory_symlink;
    for (fs::recursive_directory_iterator entry(folder, options, failure);
         entry != fs::recursive_directory_iterator(); entry.increment(failure)) {
        const bool is_hidden = entry->path().filename().native().starts_with('.');
        // A script's folder may be a link. One below it could lead in a circle.
        if (is_hidden || (entry.depth() > 0 && entry->is_symlink(failure))) {
            entry.disable_recursion_pending();
        }
        if (!is_hidden && extensions.contains(entry->path().extension())) {
            files.insert(entry->path());
        }
    }
    return files;
}

std::string stamp_of(const fs::path& file) {
    std::error_code gone;
    return file.native() + ' ' + std::to_string(fs::file_size(file, gone)) + ' ' +
           std::to_string(fs::last_write_time(file, gone).time_since_epoch().count()) + '\n';
}

} // namespace

bool is_identifier(std::string_view name) {
    constexpr std::string_view characters =
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_";
    return !name.empty() && name.find_first_not_of(characters) == std::string_view::npos &&
           characters.find(name.front()) > 9;
}

fs::path script_source(const fs::path& root, const std::string& name) {
    return root / "scripts" / name / (name + ".cxx");
}

bool is_script(const fs::path& root, const std::string& name) {
    std::error_code unreadable;
    return is_identifier(name) && fs::exists(script_source(root, name), unreadable);
}

ScriptStamps stamp_scripts(const fs::path& root) {
    ScriptStamps stamps;
    std::string of_shared_headers;
    const fs::path folder = root / "scripts";
    for (const fs::path& file : cpp_files_under(folder)) {
        const std::string name = *file.lexically_relative(folder).begin();
        const bool has_owner = is_script(root, name);
        if (file.extension() == ".cxx" && (!has_owner || file != script_source(root, name))) {
            log::warn(file.lexically_relative(root).string() +
                      " is not built: a script is scripts/NAME/NAME.cxx, "
                      "where NAME is a C++ identifier");
        } else {
            (has_owner ? stamps[name] : of_shared_headers) += stamp_of(file);
        }
    }
    for (auto& [name, stamp] : stamps) {
        stamp += of_shared_headers;
    }
    return stamps;
}

} // namespace sandbox
