#include "source/leading_includes.hpp"

#include <algorithm>
#include <unordered_set>

namespace reflgen::source {
namespace {

/// How a file begins.
struct Opening {
    std::string_view guard;
    bool has_pragma_once = false;
    /// The directives before all other text, but for those two.
    std::vector<const Directive*> directives;
    std::unordered_set<const File*> closure;
};

/// Whether its first directive is an #ifndef that the second defines, and that ends with the file.
bool has_guard(const File& file, const Tokens& tokens) {
    const std::vector<Directive>& all = file.directives;
    if (all.size() < 3 || !is_directive(tokens[0]) || !is_directive(tokens[1]) ||
        !is_directive(tokens.back()) || all[0].keyword != "ifndef" ||
        all[0].operands != Tokens{all[1].defined_macro()}) {
        return false;
    }
    int depth = 0;
    const auto closing = std::ranges::find_if(all, [&](const Directive& directive) {
        depth += directive.keyword.starts_with("if") ? 1 : 0;
        depth -= directive.keyword == "endif" ? 1 : 0;
        return depth == 0 || (depth == 1 && directive.keyword.starts_with("el"));
    });
    return closing == all.end() - 1;
}

class Planner {
public:
    Planner(const FileList& all, const Files::Names& predefined, Files& files) : m_files(files) {
        for (const std::string& macro : predefined) {
            ++m_mentions[macro];
        }
        for (const File* file : files.closure(all, Origin::System)) {
            for (const Directive& directive : file->directives) {
                for (const std::string_view word : directive.operands) {
                    ++m_mentions[word];
                }
            }
        }
    }

    std::vector<std::string> lines_for(const File& header) {
        m_lines.clear();
        m_done.clear();
        if (has_private_guard(header)) {
            add_includes_of(header);
        }
        return m_lines;
    }

private:
    const Opening& opening_of(const File& file) {
        const auto [entry, is_new] = m_openings.try_emplace(&file);
        Opening& opening = entry->second;
        if (!is_new) {
            return opening;
        }
        const Tokens tokens = tokens_of(file.text);
        if (has_guard(file, tokens)) {
            opening.guard = file.directives[0].operands[0];
        }
        for (std::size_t at = opening.guard.empty() ? 0 : 2;
             at < tokens.size() && is_directive(tokens[at]); ++at) {
            const Directive& directive = file.directives[at];
            if (directive.keyword == "pragma" && directive.operands == Tokens{"once"}) {
                opening.has_pragma_once = opening.has_pragma_once || opening.directives.empty();
            } else {
                opening.directives.push_back(&directive);
            }
        }
        const FileList closure = m_files.closure({&file}, Origin::System);
        opening.closure.insert(closure.begin(), closure.end());
        return opening;
    }

    /// A preamble reads a file's includes before its guard is defined, so no other file may test
    /// it.
    bool has_private_guard(const File& file) {
        const std::string_view guard = opening_of(file).guard;
        return guard.empty() || m_mentions[guard] == 2;
    }

    /// The header includes it again after the preamble, which must have no effect.
    bool can_be_read_early(const File& file) {
        const Opening& opening = opening_of(file);
        return (opening.has_pragma_once || !opening.guard.empty()) && has_private_guard(file) &&
               std::ranges::none_of(
                   m_open, [&](const File* open) { return opening.closure.contains(open); });
    }

    void add_includes_of(const File& file) {
        m_open.push_back(&file);
        for (const Directive* directive : opening_of(file).directives) {
            const File* included =
                directive->keyword == "include" ? m_files.included_by(*directive, file) : nullptr;
            const bool is_standard = included != nullptr && included->origin == Origin::Compiler;
            if (included == nullptr || (!is_standard && !can_be_read_early(*included))) {
                break;
            }
            if (!m_done.insert(included).second) {
                continue;
            }
            if (!is_standard) {
                add_includes_of(*included);
            }
            m_lines.push_back(
                line_for(*included, std::string(directive->header_name(0).substr(1))));
        }
        m_open.pop_back();
    }

    /// By its path, which every header spells alike, unless #include_next must know its folder.
    std::string line_for(const File& file, const std::string& name) const {
        const bool needs_search =
            file.origin != Origin::Project || file.text.find("include_next") != std::string::npos;
        return needs_search && m_files.search().find('<' + name, {}) == file.record.path
                   ? "#include <" + name + ">\n"
                   : "#include \"" + file.record.path + "\"\n";
    }

    Files& m_files;
    std::unordered_map<std::string_view, int> m_mentions;
    std::unordered_map<const File*, Opening> m_openings;
    FileList m_open;
    std::unordered_set<const File*> m_done;
    std::vector<std::string> m_lines;
};

} // namespace

std::vector<std::vector<std::string>> leading_includes(const FileList& headers,
                                                       const FileList& forced,
                                                       const Files::Names& predefined,
                                                       Files& files) {
    FileList all = forced;
    all.insert(all.end(), headers.begin(), headers.end());
    Planner planner(all, predefined, files);
    std::vector<std::vector<std::string>> lines;
    lines.reserve(headers.size());
    for (const File* header : headers) {
        lines.push_back(planner.lines_for(*header));
    }
    return lines;
}

} // namespace reflgen::source
