#include "json/indent.hpp"

#include "base/number_parsing.hpp"
#include "json/text_scan.hpp"

namespace reflgen::detail::json {
namespace {

/// The offset after the value at `start`, or npos if on one line it would take more than `room`.
std::size_t end_within(std::string_view compact, std::size_t start, std::size_t room) {
    const std::string_view text = compact.substr(start, room);
    std::size_t depth = 0;
    std::size_t gaps = 0;
    for (std::size_t at = 0; at < text.size() && at + gaps < room; ++at) {
        const char byte = text[at];
        if (depth == 0 && (byte == ',' || byte == ']' || byte == '}')) {
            return start + at;
        }
        at = byte == '"' ? string_end(text, at) : at;
        gaps += byte == ',' || byte == ':' ? 1 : 0;
        depth += byte == '[' || byte == '{' ? 1 : 0;
        if ((byte == ']' || byte == '}') && --depth == 0) {
            return start + at + 1;
        }
    }
    return std::string_view::npos;
}

} // namespace

bool indent(std::string_view compact, unsigned spaces, const WriteOptions& options,
            std::string& out) {
    out.clear();
    std::size_t depth = 0;
    std::size_t copied = 0;
    std::size_t line_start = 0;
    std::size_t flat_end = 0; // Of the value that stays on its line.
    const auto put_before = [&](std::size_t at, char gap) {
        out.append(compact, copied, at - copied).append(1, gap);
        copied = at;
    };
    const auto break_line_at = [&](std::size_t at) {
        put_before(at, '\n');
        line_start = out.size();
        out.append(depth * spaces, ' ');
    };
    // It leaves room for a comma.
    const auto end_on_line = [&](std::size_t at, std::size_t gap) {
        const std::size_t used = out.size() - line_start + (at - copied) + gap;
        return used + 1 < options.line_width
                   ? end_within(compact, at, options.line_width - used - 1 + gap)
                   : std::string_view::npos;
    };
    for (std::size_t at = 0; at < compact.size() && out.size() <= options.max_bytes; ++at) {
        switch (compact[at]) {
        case '"': at = string_end(compact, at); break;
        case ':': put_before(at + 1, ' '); break;
        case ',':
            if (at < flat_end || (is_digit(compact[at - 1]) &&
                                  (is_digit(compact[at + 1]) || compact[at + 1] == '-') &&
                                  end_on_line(at + 1, 1) != std::string_view::npos)) {
                put_before(at + 1, ' ');
            } else {
                break_line_at(at + 1);
            }
            break;
        case '{':
        case '[':
            if (at < flat_end) {
                break;
            }
            if (compact[at + 1] == '}' || compact[at + 1] == ']') {
                ++at;
            } else if (const std::size_t end = end_on_line(at, 0); end != std::string_view::npos) {
                flat_end = end;
            } else {
                ++depth;
                break_line_at(at + 1);
            }
            break;
        case '}':
        case ']':
            if (at >= flat_end) {
                --depth;
                break_line_at(at);
            }
            break;
        default: break;
        }
    }
    break_line_at(compact.size());
    return out.size() <= options.max_bytes;
}

} // namespace reflgen::detail::json
