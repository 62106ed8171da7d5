// Changes YAML in place. yaml-cpp has read the text, so this only finds where its entries lie.
#include "parts.hpp"

#include <reflgen/edit.hpp>

#include <algorithm>

namespace reflgen::yaml {
namespace {

using formats::Edit;

constexpr std::size_t npos = std::string_view::npos;

bool is_space(char byte) { return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n'; }
/// Whether a '-' or a ':' here is a sign, and no part of a word.
bool is_sign(std::string_view text, std::size_t at, char sign) {
    return at < text.size() && text[at] == sign &&
           (at + 1 == text.size() || is_space(text[at + 1]));
}

std::size_t next_line(std::string_view text, std::size_t at) {
    return std::min(text.find('\n', at), text.size() - 1) + 1;
}
std::size_t past_spaces(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of(" \t\r", at), text.size());
}

/// Whether nothing but a comment follows on this line.
bool ends_line(std::string_view text, std::size_t at) {
    at = past_spaces(text, at);
    return at == text.size() || text[at] == '\n' || text[at] == '#';
}

std::size_t past_quoted(std::string_view text, std::size_t at) {
    const char quote = text[at];
    for (++at; at < text.size() && (text[at] != quote || text.substr(at).starts_with("''")); ++at) {
        at += text[at] == (quote == '"' ? '\\' : quote) ? 1U : 0U;
    }
    return std::min(at + 1, text.size());
}

/// The offset after the colon of a key that begins here, or npos.
std::size_t past_key(std::string_view text, std::size_t at) {
    if (at == text.size() || std::string_view("[{|>").find(text[at]) != npos) {
        return npos;
    }
    at = text[at] == '"' || text[at] == '\'' ? past_quoted(text, at) : at;
    for (; at < text.size() && text[at] != '\n' &&
           (text[at] != '#' || at == 0 || !is_space(text[at - 1]));
         ++at) {
        if (is_sign(text, at, ':')) {
            return at + 1;
        }
    }
    return npos;
}

/// That of the flow collection which the text begins with.
std::string mask_of_flow(std::string_view text) {
    std::string mask;
    char before = '[';
    for (std::size_t at = 0, depth = 0; at < text.size() && (at == 0 || depth > 0);
         at = mask.size()) {
        const char byte = text[at];
        if (byte == '#' && is_space(text[at - 1])) {
            mask.resize(next_line(text, at) - 1, ' ');
        } else if ((byte == '"' || byte == '\'') && std::string_view("[{,:").find(before) != npos) {
            mask.resize(past_quoted(text, at), before = 'x');
        } else {
            depth += byte == '[' || byte == '{' ? 1U : 0U;
            depth -= byte == ']' || byte == '}' ? 1U : 0U;
            mask += byte;
            before = is_space(byte) ? before : byte;
        }
    }
    return mask;
}

std::string indented(std::string_view lines, std::size_t column) {
    std::string out;
    for (std::size_t at = 0; at < lines.size(); at = next_line(lines, at)) {
        out.append(column, ' ').append(lines.substr(at, next_line(lines, at) - at));
    }
    return out;
}

/// Whole lines: the comments above an entry, and then its own.
struct Entry {
    std::string_view leader;
    std::string_view lines;
};

struct Block {
    std::size_t column = 0;
    bool is_list = false;
    std::vector<Entry> entries;
    std::string_view rest;
};

Block split_block(std::string_view text) {
    Block block;
    std::size_t start = 0;
    std::size_t taken = 0;
    for (std::size_t line = 0; line < text.size(); line = next_line(text, line)) {
        const std::size_t at = past_spaces(text, line);
        const bool is_content = !ends_line(text, at);
        if (is_content && block.entries.empty()) {
            block.column = at - line;
            block.is_list = is_sign(text, at, '-');
        }
        const bool begins_entry = is_content && at - line == block.column &&
                                  is_sign(text, at, '-') == block.is_list && text[at] != ']' &&
                                  text[at] != '}';
        if (begins_entry) {
            block.entries.push_back({text.substr(taken, line - taken), {}});
            start = line;
        }
        // A comment that is indented further belongs to what is above it.
        if (!block.entries.empty() &&
            (is_content || (at - line > block.column && text[at] == '#'))) {
            taken = next_line(text, line);
            block.entries.back().lines = text.substr(start, taken - start);
        }
    }
    block.rest = text.substr(taken);
    return block;
}

class Editor {
public:
    explicit Editor(const WriteOptions& options) : m_options(options) {}

    /// Takes whole lines, and gives them. Empty unless they are a block of the edit's kind.
    [[nodiscard]] std::optional<std::string> edit_block(std::string_view text,
                                                        const Edit& edit) const {
        Block block = split_block(text);
        if (edit.kind != Edit::Kind::ChangeParts || edit.parts.empty() || block.entries.empty() ||
            block.is_list != edit.json.starts_with('[')) {
            return std::nullopt;
        }
        std::string out;
        // The reader lists the keys that these bring after the map's own.
        const auto is_merge = [&](const Entry& entry) {
            return entry.lines.substr(block.column).starts_with("<<:");
        };
        for (const Entry& entry : block.entries) {
            if (is_merge(entry)) {
                out.append(entry.leader).append(entry.lines);
            }
        }
        const bool has_merges = std::erase_if(block.entries, is_merge) > 0;
        const std::size_t own = block.entries.size();
        if (!has_merges && own != edit.old_size) {
            return std::nullopt;
        }
        for (const Edit& part : edit.parts) {
            if (part.source < own) {
                out.append(block.entries[part.source].leader)
                    .append(edit_entry(block.entries[part.source].lines, block, part));
            } else if (part.kind != Edit::Kind::Keep) {
                out += indented(printed_entry(part, block.is_list), block.column);
            }
        }
        return out.append(block.rest);
    }

    /// Takes the text from a value's start. Empty if the new one cannot stand in its place.
    static std::optional<std::string> edit_in_line(std::string_view text, const Edit& edit,
                                                   std::size_t column) {
        const std::string indentation(column, ' ');
        const formats::Brackets syntax{
            ": ", "#", "", [](const Edit& member) { return string_text(member.key()); },
            [](const Edit& part, std::string_view old, const formats::Surroundings& /*around*/) {
                return in_style_of(old, part.value());
            }};
        std::string mask;
        if (text.starts_with('[') || text.starts_with('{')) {
            mask = mask_of_flow(text);
        } else if (text.starts_with('"') || text.starts_with('\'')) {
            mask.assign(past_quoted(text, 0), 'x');
        } else if (!text.starts_with('|') && !text.starts_with('>')) {
            const std::string_view line =
                text.substr(0, std::min(text.find('\n'), text.find(" #")));
            mask.assign(line.find_last_not_of(" \t\r") + 1, 'x');
        }
        const std::string_view rest = text.substr(mask.size());
        const bool was_filled_flow = mask.size() > 2 && mask[0] != 'x';
        if (mask.empty() || !split_block(rest).entries.empty() ||
            (!was_filled_flow && !line_of(edit.value()))) {
            return std::nullopt;
        }
        return edit_value(text.substr(0, mask.size()), mask, edit, syntax, {indentation, true})
            .append(rest);
    }

private:
    static std::string in_style_of(std::string_view old, const Value& value) {
        const bool is_text = formats::scalar_of(value) == formats::Scalar::String;
        return is_text && old.starts_with('"') ? formats::quoted(*value.as_string())
                                               : flow_text(value);
    }

    [[nodiscard]] std::string printed_entry(const Edit& part, bool is_element) const {
        // The second element keeps a number from being printed in brackets.
        Value holder = Value::Array(2, Value::Array());
        (is_element ? holder.as_array()->front() : holder.set(part.key(), {})) = part.value();
        std::string out;
        if (!print(holder, out, m_options)) {
            return "\n"; // The runtime finds it missing, and gets the error for the whole document.
        }
        return is_element ? out.erase(out.rfind("- []")) : out;
    }

    [[nodiscard]] std::string edit_entry(std::string_view old, const Block& block,
                                         const Edit& part) const {
        std::string lines(old);
        std::size_t head = block.is_list ? block.column + 1 : past_key(lines, block.column);
        if (part.is_renamed && head != npos) {
            const std::string key = string_text(part.key()) + ':';
            lines.replace(block.column, head - block.column, key);
            head = block.column + key.size();
        }
        if (part.kind == Edit::Kind::Keep) {
            return lines;
        }
        const std::optional<std::string> edited =
            head != npos ? edit_after_head(lines, head, block, part) : std::nullopt;
        if (edited) {
            return *edited;
        }
        std::string fresh = indented(printed_entry(part, block.is_list), block.column);
        const std::string_view first = old.substr(0, old.find('\n'));
        if (const std::size_t comment = first.rfind(" #");
            comment != npos && first.find_first_of("\"'", comment) == npos) {
            fresh.insert(fresh.find('\n'), first.substr(first.find_last_not_of(' ', comment) + 1));
        }
        return fresh;
    }

    [[nodiscard]] std::optional<std::string> edit_after_head(std::string_view lines,
                                                             std::size_t head, const Block& block,
                                                             const Edit& part) const {
        std::size_t at = past_spaces(lines, head);
        while (at < lines.size() && lines[at] == '&') {
            at = past_spaces(lines, lines.find_first_of(" \t\r\n", at));
        }
        const auto after = [&](std::size_t kept, const std::optional<std::string>& edited,
                               std::size_t dropped = 0) {
            return edited
                       ? std::optional(std::string(lines.substr(0, kept)).append(*edited, dropped))
                       : std::nullopt;
        };
        if (ends_line(lines, at)) {
            const std::size_t below = next_line(lines, at);
            return after(below, edit_block(lines.substr(below), part));
        }
        if (!block.is_list || (!is_sign(lines, at, '-') && past_key(lines, at) == npos)) {
            return after(at, edit_in_line(lines.substr(at), part, block.column));
        }
        // A block that begins on its dash's line.
        const std::optional<std::string> edited =
            edit_block(std::string(at, ' ').append(lines.substr(at)), part);
        return after(at, edited, edited ? past_spaces(*edited, 0) : 0);
    }

    const WriteOptions& m_options;
};

/// The file's heading ends with "---", or with the last blank line before its content.
std::size_t end_of_heading(std::string_view text) {
    std::size_t end = 0;
    for (std::size_t line = 0; line < text.size(); line = next_line(text, line)) {
        const bool is_marker = text[line] == '%' ||
                               (text.substr(line).starts_with("---") && ends_line(text, line + 3));
        if (!is_marker && !ends_line(text, line)) {
            break;
        }
        end = is_marker || text[past_spaces(text, line)] == '\n' ||
                      text.substr(line).starts_with("# yaml-language-server")
                  ? next_line(text, line)
                  : end;
    }
    return end;
}

} // namespace

std::optional<std::string> edit(std::string_view text, const Edit& edit,
                                const WriteOptions& options) {
    const bool is_ended = text.ends_with('\n');
    const std::string lines = std::string(text) + (is_ended ? "" : "\n");
    const std::size_t begin = end_of_heading(lines);
    const std::size_t end = std::min(lines.find("\n...", begin), lines.size() - 1) + 1;
    const std::string_view body = std::string_view(lines).substr(begin, end - begin);
    const Block block = split_block(body);
    const std::size_t first = block.entries.empty() ? body.size() : block.entries[0].leader.size();
    std::optional<std::string> edited;
    if (block.is_list || (first < body.size() && past_key(body, first + block.column) != npos)) {
        edited = Editor(options).edit_block(body, edit);
    } else if (first < body.size()) {
        edited = Editor::edit_in_line(body.substr(first + block.column), edit, block.column);
        edited = edited ? std::optional(std::string(body.substr(0, first + block.column)) + *edited)
                        : edited;
    }
    if (!edited && !print(edit.value(), edited.emplace(body.substr(0, first)), options)) {
        return std::nullopt;
    }
    std::string out = lines.substr(0, begin) + *edited + lines.substr(end);
    out.resize(out.size() - (is_ended ? 0 : 1));
    return out;
}

} // namespace reflgen::yaml
