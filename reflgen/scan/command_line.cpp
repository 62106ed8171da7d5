#include "scan/command_line.hpp"

#include "base/files.hpp"
#include "base/text_file.hpp"
#include "base/utf8.hpp"
#include "model/text.hpp"

#include <reflgen/options.hpp>

#include <utility>

namespace reflgen::scan {

Result<std::string> read_arguments_file(const std::string& file) {
    const Result<std::string> text = detail::read_file(file, default_max_bytes);
    if (!text) {
        return text.error();
    }
    if (std::optional<Error> wrong = detail::wrong_kind_of_file(*text, file, "text")) {
        return *std::move(wrong);
    }
    return text->substr(detail::bom_size(*text));
}

// CLI11's splitter takes quotes only around a whole word.
Words shell_words(std::string_view text) {
    Words words;
    char quote = '\0';
    std::string word;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at == text.size() ||
            (quote == '\0' && model::spaces.find(text[at]) != std::string_view::npos)) {
            if (!word.empty()) {
                words.push_back(std::exchange(word, {}));
            }
        } else if (text[at] == quote || (quote == '\0' && (text[at] == '"' || text[at] == '\''))) {
            quote = quote == '\0' ? text[at] : '\0';
        } else {
            at += text[at] == '\\' && quote != '\'' && at + 1 < text.size() ? 1U : 0U;
            word += text[at];
        }
    }
    return words;
}

Words windows_words(std::string_view text) {
    Words words;
    bool is_quoted = false;
    std::string word;
    std::size_t backslashes = 0;
    for (const char byte : text) {
        if (byte == '"') {
            word.resize(word.size() - (backslashes + 1) / 2);
            word.append(backslashes % 2, '"');
            is_quoted = is_quoted != (backslashes % 2 == 0);
        } else if (is_quoted || model::spaces.find(byte) == std::string_view::npos) {
            word += byte;
        } else if (!word.empty()) {
            words.push_back(std::exchange(word, {}));
        }
        backslashes = byte == '\\' ? backslashes + 1 : 0;
    }
    if (!word.empty()) {
        words.push_back(std::move(word));
    }
    return words;
}

Words native_words(std::string_view text) {
#ifdef _WIN32
    return windows_words(text);
#else
    return shell_words(text);
#endif
}

} // namespace reflgen::scan
