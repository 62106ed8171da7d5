// Changes the parts of an array or an object in its text. A part takes along the comments above it
// and the one at the end of its line.
#include "edit/compact_json.hpp"
#include "json/text_scan.hpp"

#include <reflgen/edit.hpp>

#include <algorithm>

namespace reflgen::formats {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view spaces = " \t\r\n";

// find_first_not_of would call memchr for each byte.

bool is_indentation(char byte) { return byte == ' ' || byte == '\t'; }

/// The first place from `at` on that has another byte, or else the end.
template <class Skips> std::size_t past(std::string_view text, std::size_t at, Skips skips) {
    return static_cast<std::size_t>(std::find_if_not(text.begin() + at, text.end(), skips) -
                                    text.begin());
}

bool is_blank(std::string_view text) {
    return past(text, 0, detail::json::is_space) == text.size();
}
bool has_line_break(std::string_view text) { return text.find('\n') != npos; }

/// The spaces that its last line begins with.
std::string_view last_indentation(std::string_view text) {
    text.remove_prefix(text.rfind('\n') + 1);
    return text.substr(0, past(text, 0, is_indentation));
}

/// One element or member. In order, its text is: leader, key, assignment, value, before_comma, the
/// comma, trailer.
struct Item {
    std::string_view leader;
    std::string_view key;
    std::string_view assignment;
    std::string_view value;
    std::string_view value_mask;
    std::string_view before_comma;
    std::string_view trailer;
};

struct Container {
    /// The bracket, and the rest of its line if no item is there.
    std::string_view opening;
    std::vector<Item> items;
    bool has_last_comma = false;
    /// The lines after the last item's, up to the bracket.
    std::string_view closing;
};

class Splitter {
public:
    Splitter(std::string_view text, std::string_view mask, char assignment)
        : m_text(text), m_mask(mask), m_assignment(assignment) {}

    Container split() {
        Container container;
        std::size_t at = end_of_trailer(1);
        container.opening = slice(0, at);
        const std::size_t last = m_mask.size() - 1;
        for (std::size_t begin = next_token(at); begin < last; begin = next_token(at)) {
            const std::size_t stop =
                detail::edit::end_of_part(m_mask.substr(0, last), begin, false);
            const std::size_t end = std::max(m_mask.find_last_not_of(spaces, stop - 1) + 1, begin);
            Item& item = container.items.emplace_back(split_item(begin, end));
            item.leader = slice(at, begin);
            container.has_last_comma = stop < last;
            const std::size_t rest = stop < last ? stop + 1 : end;
            item.before_comma = stop < last ? slice(end, stop) : "";
            at = end_of_trailer(rest);
            item.trailer = slice(rest, at);
        }
        container.closing = slice(at, last);
        return container;
    }

private:
    [[nodiscard]] std::string_view slice(std::size_t from, std::size_t to) const {
        return m_text.substr(from, to - from);
    }
    [[nodiscard]] std::size_t next_token(std::size_t at) const {
        return past(m_mask, at, detail::json::is_space);
    }

    /// The end of the line, unless a token comes first.
    [[nodiscard]] std::size_t end_of_trailer(std::size_t at) const {
        const std::size_t stop = past(m_mask, at, is_indentation);
        return m_mask[stop] == '\n' || m_mask[stop] == '\r' ? stop : at;
    }

    [[nodiscard]] Item split_item(std::size_t begin, std::size_t end) const {
        const std::size_t sign =
            m_mask[0] == '{' ? m_mask.substr(0, end).find(m_assignment, begin + 1) : npos;
        const std::size_t key_end =
            sign != npos ? m_mask.find_last_not_of(spaces, sign - 1) + 1 : begin;
        const std::size_t value = sign != npos ? std::min(next_token(sign + 1), end) : begin;
        return {{},
                slice(begin, key_end),
                slice(key_end, value),
                slice(value, end),
                m_mask.substr(value, end - value),
                {},
                {}};
    }

    std::string_view m_text;
    std::string_view m_mask;
    char m_assignment;
};

class ContainerEditor {
public:
    ContainerEditor(Container old, const Brackets& syntax, const Surroundings& around)
        : m_old(std::move(old)), m_syntax(syntax), m_around(around), m_closing(m_old.closing) {
        const std::vector<Item>& items = m_old.items;
        if (!items.empty() && m_old.opening[0] == '{') {
            m_around.has_spaces = items[0].assignment.size() > 1;
        } else if (items.size() > 1) {
            m_around.has_spaces = !items[1].leader.empty();
        }
        m_first = !items.empty() ? spacing_of(items[0].leader) : first_spacing();
        if (items.size() > 1 || has_line_break(m_first)) {
            m_between = items.size() > 1 ? spacing_of(items[1].leader) : m_first;
        } else {
            m_between = m_around.has_spaces ? " " : "";
        }
    }

    std::string edit(const Edit& edit, std::size_t old_size) {
        m_out.reserve(old_size + old_size / 8);
        m_out += m_old.opening;
        m_is_in_comment = m_old.opening.find(m_syntax.comment) != npos;
        for (const Edit& part : edit.parts) {
            const Item* old = part.source != Edit::added ? &m_old.items[part.source] : nullptr;
            add_item(part, old, &part == &edit.parts.front());
            if (&part != &edit.parts.back() || m_old.has_last_comma) {
                m_out += ',';
            }
            m_out += old != nullptr ? old->trailer : "";
            m_is_in_comment = old != nullptr && old->trailer.find(m_syntax.comment) != npos;
        }
        add_space(edit.parts.empty() && is_blank(m_closing) && !m_is_in_comment ? "" : m_closing,
                  m_around.indentation);
        return std::move(m_out += m_old.opening[0] == '{' ? '}' : ']');
    }

private:
    /// What sets an item apart, without its comments and blank lines.
    static std::string spacing_of(std::string_view leader) {
        return (has_line_break(leader) ? "\n" : "") + std::string(last_indentation(leader));
    }

    std::string first_spacing() {
        if (!has_line_break(m_closing) && is_blank(m_closing) &&
            (m_around.is_on_one_line || m_syntax.step.empty())) {
            return "";
        }
        // The comments of an empty container stay above what is added.
        m_leading_comments = m_closing.substr(0, m_closing.find_last_not_of(spaces) + 1);
        m_closing = '\n' + std::string(m_around.indentation);
        return m_closing + std::string(m_syntax.step.empty() ? "  " : m_syntax.step);
    }

    void add_space(std::string_view space, std::string_view indentation) {
        if (m_is_in_comment && !space.starts_with('\n') && !space.starts_with('\r')) {
            m_out.append(1, '\n').append(indentation);
            space.remove_prefix(past(space, 0, is_indentation));
        }
        m_out += space;
    }

    void add_item(const Edit& part, const Item* old, bool is_first) {
        const bool keeps_leader =
            old != nullptr && (is_first == (part.source == 0) || !is_blank(old->leader));
        const std::string_view usual = is_first ? m_first : m_between;
        const std::string_view leader = keeps_leader ? old->leader : usual;
        m_out += is_first ? m_leading_comments : "";
        const bool begins_line = has_line_break(leader);
        const Surroundings around{begins_line ? last_indentation(leader) : m_around.indentation,
                                  !begins_line && !has_line_break(m_between), m_around.has_spaces};
        add_space(leader, last_indentation(m_between));
        if (m_old.opening[0] == '{') {
            m_out += old == nullptr || part.is_renamed ? m_syntax.print_key(part)
                                                       : std::string(old->key);
            m_out += old != nullptr ? old->assignment : assignment();
        }
        if (old == nullptr) {
            m_out += m_syntax.print_value(part, "",
                                          {around.indentation,
                                           around.is_on_one_line || has_one_line_parts(part),
                                           around.has_spaces});
        } else if (part.kind == Edit::Kind::Keep) {
            m_out.append(old->value).append(old->before_comma);
        } else {
            m_out.append(edit_value(old->value, old->value_mask, part, m_syntax, around))
                .append(old->before_comma);
        }
    }

    /// A new element looks like the first, where each of a list stands on a line.
    [[nodiscard]] bool has_one_line_parts(const Edit& part) const {
        const std::string_view first = m_old.items.empty() ? "" : m_old.items[0].value;
        return m_old.opening[0] == '[' && first.size() > 2 && first[0] == part.json[0] &&
               !has_line_break(first);
    }

    [[nodiscard]] std::string_view assignment() const {
        const std::string_view first = m_old.items.empty() ? "" : m_old.items[0].assignment;
        const bool is_plain = !first.empty() && first.size() <= 3 && !has_line_break(first);
        return is_plain ? first : m_syntax.assignment;
    }

    Container m_old;
    const Brackets& m_syntax;
    Surroundings m_around;
    std::string m_closing;
    std::string m_leading_comments;
    std::string m_first;
    std::string m_between;
    std::string m_out;
    bool m_is_in_comment = false;
};

} // namespace

Value Edit::value() const { return detail::edit::tree_of(json); }
std::string Edit::key() const { return detail::edit::decoded(json_key); }

std::string edit_value(std::string_view text, std::string_view mask, const Edit& edit,
                       const Brackets& syntax, const Surroundings& around) {
    if (edit.kind == Edit::Kind::Keep) {
        return std::string(text);
    }
    const bool is_container = (mask.starts_with('[') && mask.ends_with(']')) ||
                              (mask.starts_with('{') && mask.ends_with('}'));
    if (edit.kind == Edit::Kind::ChangeParts && is_container && mask[0] == edit.json[0]) {
        const char sign = syntax.assignment[syntax.assignment.find_first_not_of(' ')];
        if (Container old = Splitter(text, mask, sign).split(); old.items.size() == edit.old_size) {
            return ContainerEditor(std::move(old), syntax, around).edit(edit, text.size());
        }
    }
    const bool was_on_one_line = is_container && text.size() > 2 && !has_line_break(text);
    return syntax.print_value(
        edit, text,
        {around.indentation, around.is_on_one_line || was_on_one_line, around.has_spaces});
}

} // namespace reflgen::formats
