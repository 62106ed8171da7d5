#include "model/annotation.hpp"

#include "model/string_literal.hpp"
#include "model/text.hpp"

namespace reflgen::model {
namespace {

/// The colon of `Name:value`, as opposed to those of `a::b`.
std::size_t find_separator(std::string_view text) {
    std::size_t at = text.find_first_of(":\"");
    while (at != std::string_view::npos && text.substr(at, 2) == "::") {
        at = text.find_first_of(":\"", at + 2);
    }
    return at != std::string_view::npos && text[at] == ':' ? at : std::string_view::npos;
}

Word parse_word(std::string_view text) {
    const std::size_t colon = find_separator(text);
    Word word{std::string(trim(text.substr(0, colon)))};
    if (colon == std::string_view::npos) {
        return word;
    }
    const std::string_view value = trim(text.substr(colon + 1));
    word.is_quoted = starts_string_literal(value);
    if (!word.is_quoted) {
        word.value = value;
    } else if (Result<std::string> decoded = decode_string_literals(value)) {
        word.value = *std::move(decoded);
    } else {
        word.value = "";
        word.problem = decoded.error().cause();
    }
    return word;
}

} // namespace

const Word* Annotation::find(std::string_view name) const {
    const auto found = std::ranges::find(words, name, &Word::name);
    return found != words.end() ? &*found : nullptr;
}

std::vector<std::string_view> split_arguments(std::string_view text, bool angles_are_brackets) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); at = skip_literal_or_byte(text, at)) {
        const char byte = text[at];
        if (byte == '(' || byte == '[' || byte == '{' || (angles_are_brackets && byte == '<')) {
            ++depth;
        } else if (byte == ')' || byte == ']' || byte == '}' ||
                   (angles_are_brackets && byte == '>')) {
            --depth;
        } else if (byte == ',' && depth <= 0) {
            parts.push_back(trim(text.substr(start, at - start)));
            start = at + 1;
        }
    }
    parts.push_back(trim(text.substr(start)));
    return parts;
}

std::vector<Word> parse_words(std::string_view text) {
    std::vector<Word> words;
    for (const std::string_view part : split_arguments(text, false)) {
        if (!part.empty()) {
            words.push_back(parse_word(part));
        }
    }
    return words;
}

bool takes_all_fields(const Annotation& of_class) {
    return of_class.has("Fields") || of_class.has("All") ||
           (!of_class.has("WhiteListFields") && !of_class.has("Methods") &&
            !of_class.has("WhiteListMethods"));
}

bool is_field_reflected(const Annotation& of_class, const Annotation& of_field) {
    return !of_field.has("Disable") && (of_field.has("Enable") || takes_all_fields(of_class));
}

bool is_method_reflected(const Annotation& of_class, const Annotation& of_method, bool is_special) {
    const bool takes_all = of_class.has("Methods") || of_class.has("All");
    return !of_method.has("Disable") &&
           (of_method.has("Enable") || (takes_all && !is_special && !is_hook(of_method)));
}

bool is_hook(const Annotation& of_method) {
    return of_method.has("BeforeSave") || of_method.has("AfterLoad") || of_method.has("Migrate");
}

} // namespace reflgen::model
