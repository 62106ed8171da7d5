#include "source/doc_comments.hpp"

#include "model/text.hpp"

namespace reflgen::source {
namespace {

using model::trim_left;
using model::trim_right;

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
std::string join(const Tokens& lines) {
    std::string text;
    for (std::string_view line : lines) {
        line = trim_right(line.substr(line.starts_with(' ') ? 1 : 0));
        if (!text.empty() || !line.empty()) {
            text.append(line).append(1, '\n');
        }
    }
    return std::string(trim_right(text));
}

Tokens block_lines(std::string_view inside) {
    Tokens lines;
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
    return lines;
}

/// Of the run of `///` comments, or else the one block, that these tokens begin with.
template <class Iterator> Tokens doc_lines(Iterator at, const Iterator& end, bool is_after) {
    const std::size_t marker = marker_size + (is_after ? 1 : 0);
    if (at != end && starts_block_doc(*at) && points_back(*at) == is_after) {
        return block_lines(at->substr(marker, at->size() - marker - 2));
    }
    Tokens lines;
    for (; at != end && starts_line_doc(*at) && points_back(*at) == is_after; ++at) {
        lines.insert(is_after ? lines.end() : lines.begin(), at->substr(marker));
    }
    return lines;
}

Tokens::const_iterator first_from(const Tokens& tokens, const char* place) {
    return std::ranges::lower_bound(tokens, place, {}, &std::string_view::data);
}

} // namespace

std::string doc_before(const Tokens& with_comments, const char* place) {
    return join(doc_lines(std::reverse_iterator(first_from(with_comments, place)),
                          with_comments.rend(), false));
}

std::string doc_after(const Tokens& with_comments, const char* place) {
    const auto is_not_ending = [](std::string_view token) { return token != ";" && token != ","; };
    const auto end = with_comments.end();
    return join(
        doc_lines(std::find_if(first_from(with_comments, place), end, is_not_ending), end, true));
}

} // namespace reflgen::source
