#include "json/indent.hpp"

#include "json/text_scan.hpp"

namespace reflgen::detail::json {

bool indent(std::string_view compact, unsigned spaces, std::size_t max_bytes, std::string& out) {
    out.clear();
    std::size_t depth = 0;
    std::size_t copied = 0;
    const auto break_line_at = [&](std::size_t at) {
        out.append(compact, copied, at - copied).append(1, '\n').append(depth * spaces, ' ');
        copied = at;
    };
    for (std::size_t at = 0; at < compact.size() && out.size() <= max_bytes; ++at) {
        switch (compact[at]) {
        case '"': at = string_end(compact, at); break;
        case ',': break_line_at(at + 1); break;
        case ':':
            out.append(compact, copied, at + 1 - copied).append(1, ' ');
            copied = at + 1;
            break;
        case '{':
        case '[':
            if (compact[at + 1] == '}' || compact[at + 1] == ']') {
                ++at;
            } else {
                ++depth;
                break_line_at(at + 1);
            }
            break;
        case '}':
        case ']':
            --depth;
            break_line_at(at);
            break;
        default: break;
        }
    }
    break_line_at(compact.size());
    return out.size() <= max_bytes;
}

} // namespace reflgen::detail::json
