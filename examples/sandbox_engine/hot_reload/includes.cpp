#include "hot_reload/includes.hpp"

#include "hot_reload/sources.hpp"
#include "hot_reload/text_file.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace sandbox {
namespace {

namespace fs = std::filesystem;

std::string_view without_indent(std::string_view line) {
    return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

/// With no comments, and with continued lines joined.
std::string code_in(const fs::path& file) {
    std::string text = contents_of(file);
    text.erase(0, text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    std::erase(text, '\r');
    std::string code;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = std::string_view(text).substr(at);
        std::size_t length = 1;
        if (rest.starts_with("\\\n")) {
            length = 2;
        } else if (rest.starts_with("/*")) {
            length = std::min(rest.find("*/", 2), rest.size()) + 2;
        } else if (rest.starts_with("//")) {
            length = std::min(rest.find('\n'), rest.size());
        } else {
            length += rest[0] == '"' ? std::min(rest.find_first_of("\"\n", 1), rest.size()) : 0;
            code += rest.substr(0, length);
        }
        at += length;
    }
    return code;
}

/// Each as one line, with no '#'.
std::vector<std::string> directives_of(const fs::path& file) {
    std::vector<std::string> directives;
    for (const std::string& line : lines_of(code_in(file))) {
        if (const std::string_view start = without_indent(line); start.starts_with('#')) {
            directives.emplace_back(without_indent(start.substr(1)));
        }
    }
    return directives;
}

/// With its quotes or brackets. Empty if it is no #include.
std::string included_by(std::string_view directive) {
    constexpr std::string_view word = "include";
    const std::string_view rest =
        directive.starts_with(word) ? without_indent(directive.substr(word.size())) : "";
    return rest.find_first_of("\"<") == 0
               ? std::string(rest.substr(0, rest.find_first_of("\">", 1) + 1))
               : "";
}

fs::path path_in(const std::string& spelling) {
    return spelling.size() > 2 ? spelling.substr(1, spelling.size() - 2) : "";
}

bool is_public_header(const fs::path& included) { return included.parent_path() == "scripts"; }

std::optional<fs::path> find_header(const fs::path& included,
                                    std::initializer_list<fs::path> folders) {
    for (const fs::path& folder : folders) {
        if (std::error_code unreadable; fs::is_regular_file(folder / included, unreadable)) {
            return (folder / included).lexically_normal();
        }
    }
    return std::nullopt;
}

std::string include_lines_of(const fs::path& source) {
    std::string lines;
    // Conditions count only if an #include follows them.
    std::string conditions;
    int depth = 0;
    int depth_in_lines = 0;
    for (const std::string& directive : directives_of(source)) {
        std::string spelling = included_by(directive);
        if (const fs::path included = path_in(spelling);
            !included.empty() && !is_public_header(included)) {
            if (included.is_relative() && find_header(included, {source.parent_path()})) {
                spelling.insert(1, source.stem().string() + '/');
            }
            lines += std::exchange(conditions, {}) + "#include " + spelling + '\n';
            depth_in_lines = depth;
        } else if (directive.starts_with("if") || directive.starts_with("el") ||
                   directive.starts_with("endif")) {
            conditions += '#' + directive + '\n';
            depth += directive.starts_with("if") ? 1 : 0;
            depth -= directive.starts_with("endif") ? 1 : 0;
        }
    }
    for (; depth_in_lines > 0; --depth_in_lines) {
        lines += "#endif\n";
    }
    return lines;
}

} // namespace

ScriptIncludes read_includes(const fs::path& root, const std::string& name) {
    const fs::path source = script_source(root, name).lexically_normal();
    const fs::path folder = source.parent_path().parent_path();
    ScriptIncludes includes{{}, include_lines_of(source)};
    std::string headers;
    std::vector<fs::path> reached{source};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const fs::path file = reached[index];
        for (const std::string& directive : directives_of(file)) {
            const fs::path included = path_in(included_by(directive));
            const std::optional<fs::path> found =
                find_header(included, {file.parent_path(), source.parent_path(), folder});
            if (is_public_header(included)) {
                includes.scripts.insert(included.stem());
            } else if (found && std::ranges::count(reached, *found) == 0) {
                headers += contents_of(reached.emplace_back(*found));
                const fs::path within = found->lexically_relative(folder);
                if (const std::string owner = within.empty() ? "" : *within.begin();
                    owner != name && is_script(root, owner)) {
                    includes.scripts.insert(owner);
                }
            }
        }
    }
    includes.lines +=
        "// Its headers are " + std::to_string(std::hash<std::string>()(headers)) + ".\n";
    return includes;
}

} // namespace sandbox
