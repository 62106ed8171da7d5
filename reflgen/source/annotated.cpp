#include "source/annotated.hpp"

#include <algorithm>

namespace reflgen::source {

bool calls_annotation_macro(const File& header) {
    const Tokens tokens = tokens_of(header.text);
    return std::ranges::adjacent_find(tokens, [](std::string_view name, std::string_view next) {
               return is_annotation_macro(name) && next == "(";
           }) != tokens.end();
}

bool names_wrapper_macro(const File& header, const FileList& included,
                         const Files::Names& predefined_macros) {
    std::unordered_multimap<std::string_view, const Tokens*> definitions;
    Tokens computed_includes;
    for (const File* file : included) {
        for (const Directive& directive : file->directives) {
            if (const std::string_view macro = directive.defined_macro(); !macro.empty()) {
                definitions.emplace(macro, &directive.operands);
            } else if (file->origin == Origin::Project && directive.keyword == "include" &&
                       directive.header_name(0).empty() && !directive.operands.empty()) {
                computed_includes.push_back(directive.operands[0]);
            }
        }
    }
    // Only a scan can tell which file a macro names, and what that file defines.
    if (std::ranges::any_of(computed_includes, [&](std::string_view macro) {
            return definitions.contains(macro) || predefined_macros.contains(macro);
        })) {
        return true;
    }
    for (Tokens pending = tokens_of(header.text); !pending.empty();) {
        const std::string_view word = pending.back();
        pending.pop_back();
        for (auto [entry, end] = definitions.equal_range(word); entry != end; ++entry) {
            if (is_annotation_macro(word)) {
                return true;
            }
            pending.insert(pending.end(), entry->second->begin(), entry->second->end());
        }
        definitions.erase(word);
    }
    return false;
}

std::optional<std::size_t> module_declaration_in(std::string_view text) {
    // It comes before all but comments, or else `module;` does.
    Tokens tokens = tokens_of(text);
    std::erase(tokens, "export");
    return !tokens.empty() && tokens[0] == "module"
               ? std::optional<std::size_t>(tokens[0].data() - text.data())
               : std::nullopt;
}

} // namespace reflgen::source
