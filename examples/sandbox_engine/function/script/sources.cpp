#include "function/script/sources.hpp"

#include "core/log.hpp"
#include "function/script/text_file.hpp"

#include <algorithm>

namespace sandbox {
namespace {

namespace fs = std::filesystem;

/// It passes over editors' backups and lock files. Files may come and go meanwhile.
std::set<fs::path> cpp_files_under(const fs::path& folder) {
    static const std::set<fs::path> extensions{".cxx", ".hpp", ".hxx", ".h", ".inl"};
    std::set<fs::path> files;
    std::error_code failure;
    constexpr auto options = fs::directory_options::skip_permission_denied;
    for (fs::recursive_directory_iterator entry(folder, options, failure);
         entry != fs::recursive_directory_iterator(); entry.increment(failure)) {
        if (entry->path().filename().native().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (extensions.contains(entry->path().extension())) {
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

/// With its quotes or brackets. Empty if the line is no #include.
std::string_view included_by(std::string_view line) {
    const auto take = [&](std::string_view word) {
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        const bool is_there = line.starts_with(word);
        line.remove_prefix(is_there ? word.size() : 0);
        return is_there;
    };
    take("\xEF\xBB\xBF");
    if (!take("#") || !take("include") || !take("") || line.find_first_of("\"<") != 0) {
        return {};
    }
    return line.substr(0, line.find_first_of("\">", 1) + 1);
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

ScriptStamps stamp_scripts(const fs::path& root) {
    ScriptStamps stamps;
    std::error_code failure;
    for (fs::directory_iterator entry(root / "scripts", failure); entry != fs::directory_iterator();
         entry.increment(failure)) {
        const std::string name = entry->path().filename();
        const fs::path source = script_source(root, name);
        std::set<fs::path> files = cpp_files_under(entry->path());
        const bool is_script = is_identifier(name) && files.contains(source);
        files.insert(entry->path());
        for (const fs::path& file : name.starts_with('.') ? std::set<fs::path>() : files) {
            if (file.extension() == ".cxx" && (!is_script || file != source)) {
                log::warn(file.string() + " is not built: a script is scripts/NAME/NAME.cxx, "
                                          "where NAME is a C++ identifier");
            } else if (is_script && file != entry->path()) {
                stamps[name] += stamp_of(file);
            }
        }
    }
    return stamps;
}

ScriptIncludes read_includes(const fs::path& root, const std::string& name) {
    const fs::path source = script_source(root, name);
    ScriptIncludes includes;
    for (const fs::path& file : cpp_files_under(source.parent_path())) {
        for (const std::string& line : lines_of(contents_of(file))) {
            std::string spelling(included_by(line));
            if (spelling.size() < 3) {
                continue;
            }
            const fs::path included = spelling.substr(1, spelling.size() - 2);
            std::error_code unreadable;
            if (included.parent_path() == "scripts") {
                includes.scripts.insert(included.stem());
            } else if (file == source) {
                const bool is_beside = included.is_relative() &&
                                       fs::exists(source.parent_path() / included, unreadable);
                includes.lines +=
                    "#include " + spelling.insert(1, is_beside ? name + '/' : "") + '\n';
            }
        }
    }
    return includes;
}

} // namespace sandbox
