#include "scan/doc_comments.hpp"

#include "base/utf8.hpp"
#include "model/text.hpp"

#include <vector>

namespace reflgen::scan {
namespace {

using model::trim;
using model::trim_left;
using model::trim_right;
using Lines = std::vector<std::string_view>;

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t marker_size = 3;

bool starts_line_doc(std::string_view text) {
    return (text.starts_with("///") && !text.starts_with("////")) || text.starts_with("//!");
}

bool starts_block_doc(std::string_view text) {
    return (text.starts_with("/**") && !text.starts_with("/**/") && !text.starts_with("/***")) ||
           text.starts_with("/*!");
}

bool points_back(std::string_view comment) { return comment.substr(marker_size).starts_with('<'); }

/// One space after a marker belongs to it. More are the writer's own indentation.
std::string join(const Lines& lines) {
    std::string text;
    for (std::string_view line : lines) {
        line = trim_right(line.substr(line.starts_with(' ') ? 1 : 0));
        if (!text.empty() || !line.empty()) {
            text.append(line).append(1, '\n');
        }
    }
    return std::string(trim_right(text));
}

std::string block_text(std::string_view inside) {
    Lines lines;
    for (std::size_t start = 0; start <= inside.size();) {
        const std::size_t end = std::min(inside.find('\n', start), inside.size());
        std::string_view line = inside.substr(start, end - start);
        if (start > 0) {
            line = trim_left(line);
            line.remove_prefix(line.starts_with('*') ? 1 : 0);
        }
        lines.push_back(line);
        start = end + 1;
    }
    return join(lines);
}

/// Takes the last line off the text, and returns it without its indentation.
std::string_view pop_line(std::string_view& text) {
    const std::size_t newline = text.rfind('\n');
    const std::string_view line = newline == npos ? text : text.substr(newline + 1);
    text = text.substr(0, newline == npos ? 0 : newline);
    return trim_left(line);
}

/// Where the block comment that ends the text opens. Its words can hold "/*" too.
std::size_t block_start(std::string_view text) {
    const std::string_view open = text.substr(0, text.size() - 2);
    std::size_t start = open.rfind("/*");
    const auto is_inside_a_word = [&] {
        return start != npos && start > 0 && model::spaces.find(open[start - 1]) == npos &&
               !starts_block_doc(open.substr(start));
    };
    while (is_inside_a_word()) {
        const std::size_t earlier = open.rfind("/*", start - 1);
        if (earlier == npos || open.find("*/", earlier) < start) {
            break;
        }
        start = earlier;
    }
    return start;
}

} // namespace

std::string doc_before(std::string_view source, std::size_t offset) {
    std::string_view before = trim_right(source.substr(0, offset));
    before.remove_prefix(before.starts_with(detail::utf8_bom) ? detail::utf8_bom.size() : 0);

    Lines lines;
    std::string_view rest = before;
    for (std::string_view line = pop_line(rest); starts_line_doc(line) && !points_back(line);
         line = pop_line(rest)) {
        lines.insert(lines.begin(), line.substr(marker_size));
    }
    if (!lines.empty() || !before.ends_with("*/")) {
        return join(lines);
    }
    const std::string_view block = before.substr(std::min(block_start(before), before.size()));
    if (!starts_block_doc(block) || points_back(block)) {
        return {};
    }
    return block_text(block.substr(marker_size, block.size() - marker_size - 2));
}

std::string doc_after(std::string_view source, std::size_t offset) {
    std::string_view after = source.substr(std::min(offset, source.size()));
    after.remove_prefix(std::min(after.find_first_not_of(" \t;,"), after.size()));
    if (starts_block_doc(after) && points_back(after)) {
        return block_text(after.substr(marker_size + 1, after.find("*/") - marker_size - 1));
    }
    Lines lines;
    while (starts_line_doc(after) && points_back(after)) {
        const std::size_t end = std::min(after.find('\n'), after.size());
        lines.push_back(after.substr(marker_size + 1, end - marker_size - 1));
        after = trim(after.substr(end));
    }
    return join(lines);
}

} // namespace reflgen::scan
