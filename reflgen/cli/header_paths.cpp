#include "cli/header_paths.hpp"

#include "base/files.hpp"

#include <reflgen/options.hpp>

#include <algorithm>

namespace reflgen::cli {
namespace {

namespace fs = std::filesystem;

bool resolves_to(const fs::path& spelling, const fs::path& header, const scan::Flags& flags) {
    for (const auto* folders : {&flags.quote_folders, &flags.include_folders}) {
        for (const fs::path& folder : *folders) {
            if (fs::exists(folder / spelling)) {
                return fs::equivalent(folder / spelling, header);
            }
        }
    }
    return false;
}

bool calls(std::string_view text, std::string_view macro) {
    for (auto at = text.find(macro); at != std::string_view::npos; at = text.find(macro, at + 1)) {
        const std::size_t next = text.find_first_not_of(" \t", at + macro.size());
        if (next != std::string_view::npos && text[next] == '(') {
            return true;
        }
    }
    return false;
}

} // namespace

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
                             const scan::Flags& flags) {
    std::string shortest;
    for (const fs::path& folder : flags.include_folders) {
        const std::string spelling = relative_path(header, folder);
        if (!spelling.starts_with("../") &&
            (shortest.empty() || spelling.size() < shortest.size()) &&
            resolves_to(spelling, header, flags)) {
            shortest = spelling;
        }
    }
    return shortest.empty() ? relative_path(header, root) : shortest;
}

bool looks_annotated(const fs::path& header) {
    const Result<std::string> text = detail::read_file(header, default_max_bytes);
    return text &&
           std::ranges::any_of(std::initializer_list<std::string_view>{"CLASS", "STRUCT", "META",
                                                                       "REFLECTION_BODY"},
                               [&](std::string_view macro) { return calls(*text, macro); });
}

} // namespace reflgen::cli
