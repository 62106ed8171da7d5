#include "model/naming.hpp"

namespace reflgen::model {
namespace {

bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }
char to_upper(char letter) {
    return is_lower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
}
char to_lower(char letter) {
    return is_upper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// A word ends at an underscore, and before a capital that follows no capital or leads small
/// letters: `HTTPPort2Id` is HTTP, Port2 and Id. After a digit, a capital alone goes on, as in
/// `Texture2D`.
bool starts_word(std::string_view name, std::size_t at) {
    const bool leads_lower = at + 1 < name.size() && is_lower(name[at + 1]);
    return at == 0 || name[at - 1] == '_' ||
           (is_upper(name[at]) && (is_lower(name[at - 1]) || leads_lower));
}

} // namespace

std::string spelled_by(std::string_view rule, std::string_view name) {
    const std::size_t separator = rule.find_first_of("_-");
    std::string spelled;
    for (std::size_t at = 0; at < name.size() && !rule.empty(); ++at) {
        if (name[at] == '_') {
            continue;
        }
        const bool is_initial = starts_word(name, at);
        if (is_initial && !spelled.empty() && separator != std::string_view::npos) {
            spelled += rule[separator];
        }
        const bool is_capital =
            rule == "UPPER_CASE" ||
            (is_initial && (rule == "PascalCase" || (rule == "camelCase" && !spelled.empty())));
        spelled += is_capital ? to_upper(name[at]) : to_lower(name[at]);
    }
    return spelled.empty() ? std::string(name) : spelled;
}

std::string_view without_prefix(std::string_view name, const std::vector<std::string>& prefixes) {
    for (const std::string& prefix : prefixes) {
        if (name.starts_with(prefix) && name.size() > prefix.size()) {
            return name.substr(prefix.size());
        }
    }
    return name;
}

std::string without_verb(std::string_view method) {
    for (const std::string_view verb : {"get", "Get", "set", "Set", "is", "Is"}) {
        if (method.starts_with(verb) && method.size() > verb.size() + 1 &&
            method[verb.size()] == '_') {
            return std::string(method.substr(verb.size() + 1));
        }
        if (method.starts_with(verb) && method.size() > verb.size() &&
            is_upper(method[verb.size()])) {
            const std::string_view name = method.substr(verb.size());
            return is_upper(verb[0]) ? std::string(name) : spelled_by("camelCase", name);
        }
    }
    return std::string(method);
}

std::string stem_of(std::string_view name, const std::vector<std::string>& prefixes) {
    return spelled_by("lowercase", without_prefix(name, prefixes));
}

bool matches(std::string_view pattern, std::string_view name) {
    const std::size_t first = pattern.find('*');
    if (first == std::string_view::npos || !name.starts_with(pattern.substr(0, first))) {
        return pattern == name;
    }
    name.remove_prefix(first);
    pattern.remove_prefix(first + 1);
    for (std::size_t star = pattern.find('*'); star != std::string_view::npos;
         star = pattern.find('*')) {
        const std::size_t found = name.find(pattern.substr(0, star));
        if (found == std::string_view::npos) {
            return false;
        }
        name.remove_prefix(found + star);
        pattern.remove_prefix(star + 1);
    }
    return name.ends_with(pattern);
}

} // namespace reflgen::model
