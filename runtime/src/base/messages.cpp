#include "base/messages.hpp"

#include "base/utf8.hpp"

#include <algorithm>
#include <vector>

namespace reflgen::detail {
namespace {

constexpr std::size_t longest_excerpt = 80;
constexpr std::size_t most_choices = 20;
constexpr std::size_t longest_path = 600;

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Case does not count, and swapping two neighbours is one edit.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    const std::size_t width = to.size() + 1;
    std::vector<std::size_t> cost((from.size() + 1) * width);
    const auto same = [&](std::size_t row, std::size_t column) {
        return lower(from[row - 1]) == lower(to[column - 1]);
    };
    for (std::size_t row = 0; row <= from.size(); ++row) {
        for (std::size_t column = 0; column < width; ++column) {
            const std::size_t at = row * width + column;
            if (row == 0 || column == 0) {
                cost[at] = row + column;
                continue;
            }
            cost[at] = std::min({cost[at - 1] + 1, cost[at - width] + 1,
                                 cost[at - width - 1] + (same(row, column) ? 0 : 1)});
            if (row > 1 && column > 1 && same(row, column - 1) && same(row - 1, column)) {
                cost[at] = std::min(cost[at], cost[at - 2 * width - 2] + 1);
            }
        }
    }
    return cost.back();
}

bool is_plain_word(std::string_view key) {
    return !key.empty() && std::ranges::all_of(key, [](char letter) {
        return (lower(letter) >= 'a' && lower(letter) <= 'z') || (letter >= '0' && letter <= '9') ||
               letter == '_' || letter == '$' || static_cast<unsigned char>(letter) >= 0x80;
    });
}

} // namespace

std::string excerpt(std::string_view text) {
    std::string shown;
    while (!text.empty() && shown.size() < longest_excerpt) {
        const auto byte = static_cast<unsigned char>(text[0]);
        const std::size_t size = utf8_character_size(text);
        if (size == 0 || byte < 0x20 || byte == 0x7F) {
            constexpr std::string_view digits = "0123456789ABCDEF";
            shown += {'\\', 'x', digits[byte >> 4U], digits[byte & 0xFU]};
        } else {
            shown += text.substr(0, size);
        }
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return text.empty() ? shown : shown + "...";
}

std::string in_quotes(std::string_view text) { return '"' + excerpt(text) + '"'; }

std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> names) {
    std::string_view nearest;
    std::size_t least = std::string_view::npos;
    for (const std::string_view name : names) {
        const std::size_t longer = std::max(name.size(), typed.size());
        const std::size_t allowed = (longer + 1) / 3;
        if (longer - std::min(name.size(), typed.size()) > allowed) {
            continue;
        }
        const std::size_t distance = edit_distance(typed, name);
        if (distance <= allowed && distance < least) {
            nearest = name;
            least = distance;
        }
    }
    return nearest;
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> names) {
    const std::string_view nearest = nearest_name(typed, names);
    return nearest.empty() ? "" : "; did you mean " + in_quotes(nearest) + '?';
}

std::string choices(std::span<const std::string_view> names) {
    std::string text;
    for (std::size_t index = 0; index < std::min(names.size(), most_choices); ++index) {
        if (index > 0) {
            text += index + 1 == names.size() ? " or " : ", ";
        }
        text += in_quotes(names[index]);
    }
    if (names.size() > most_choices) {
        text += " or one of " + std::to_string(names.size() - most_choices) + " more";
    }
    return text;
}

void append_key_to_path(std::string& path, std::string_view key) {
    if (is_plain_word(key)) {
        path += (path.empty() ? "" : ".") + excerpt(key);
    } else {
        path += '[' + in_quotes(key) + ']';
    }
}

void append_index_to_path(std::string& path, std::size_t index) {
    path += '[' + std::to_string(index) + ']';
}

std::string shortened_path(std::string_view path) {
    if (path.size() <= longest_path) {
        return std::string(path);
    }
    constexpr std::size_t kept = 100;
    const std::string_view head = path.substr(0, path.find_last_of(".[", kept));
    const std::string_view tail = path.substr(path.find_last_of(".[", path.size() - kept));
    return std::string(head) + " ... " + std::string(tail);
}

std::string too_deep(std::size_t max_depth) {
    return "nested more than " + std::to_string(max_depth) + " deep (max_depth)";
}

std::string too_large(std::size_t max_bytes) {
    return "the document is larger than " + std::to_string(max_bytes) + " bytes (max_bytes)";
}

} // namespace reflgen::detail
