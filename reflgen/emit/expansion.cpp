#include "emit/mustache.hpp"

#include "model/text.hpp"

#include <algorithm>

namespace reflgen::emit {
namespace {

bool is_standalone_tag(std::string_view line) {
    line = model::trim(line);
    return line.size() > 4 && line.starts_with("{{") && line.find("}}") == line.size() - 2 &&
           std::string_view("#^/!>").find(line[2]) != std::string_view::npos;
}

bool changes_delimiters(std::string_view text) {
    for (auto at = text.find("{{"); at != std::string_view::npos; at = text.find("{{", at + 1)) {
        if (model::trim_left(text.substr(at + 2)).starts_with('=')) {
            return true;
        }
    }
    return false;
}

/// Mustache drops a line that holds only a section, comment or partial tag. The library does so
/// only if a section on it was rendered, so each such line gets an empty one that always is.
std::string mark_standalone_tags(std::string_view text) {
    std::string marked;
    bool has_own_delimiters = false;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        marked += line;
        has_own_delimiters = has_own_delimiters || changes_delimiters(line);
        marked +=
            !has_own_delimiters && is_standalone_tag(line) ? "{{^standalone}}{{/standalone}}" : "";
        marked += text.substr(line.size(), 1);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return marked;
}

void add_what_it_names(std::string_view text, const TemplateSet& templates, Expansion& expansion) {
    for (const std::string_view word : model::words_of(text)) {
        expansion.words.emplace(word);
        expansion.words.emplace(word.substr(word.starts_with("has_") ? 4 : 0));
    }
    for (const auto& [name, partial] : templates) {
        if (name.starts_with('_') && text.find(name) != std::string_view::npos &&
            expansion.partials.try_emplace(name, mark_standalone_tags(partial.text)).second) {
            add_what_it_names(partial.text, templates, expansion);
        }
    }
}

} // namespace

Expansion expand(const Template& source, const TemplateSet& templates) {
    Expansion expansion{mark_standalone_tags(source.text)};
    add_what_it_names(source.text, templates, expansion);
    return expansion;
}

} // namespace reflgen::emit
