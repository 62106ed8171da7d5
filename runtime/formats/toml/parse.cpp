#include "parts.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace reflgen::toml {
namespace {

/// toml++ counts lines and characters.
class Offsets {
public:
    explicit Offsets(std::string_view text) : m_text(text) {
        for (std::size_t at = 0; (at = text.find('\n', at)) != std::string_view::npos;) {
            m_lines.push_back(++at);
        }
    }

    /// It goes on from the last one, so that a long line is walked once.
    std::size_t of(const ::toml::source_region& region) {
        const ::toml::source_position wanted = region.begin;
        if (wanted.line != m_last.line || wanted.column < m_last.column) {
            m_last = {wanted.line, 1};
            m_offset = m_lines[std::clamp<std::size_t>(wanted.line, 1, m_lines.size()) - 1];
        }
        for (; m_last.column < wanted.column && m_offset < m_text.size(); ++m_last.column) {
            do {
                ++m_offset;
            } while (m_offset < m_text.size() &&
                     (static_cast<unsigned char>(m_text[m_offset]) & 0xC0U) == 0x80U);
        }
        return m_offset;
    }

private:
    std::string_view m_text;
    std::vector<std::size_t> m_lines{0};
    ::toml::source_position m_last{};
    std::size_t m_offset = 0;
};

/// toml++ limits brackets but not dotted keys, and would overflow the stack on the tables that they
/// make. Returns where they go deeper than this, or npos.
std::size_t find_too_deep(std::string_view text, std::size_t most) {
    std::vector<std::size_t> open{0};
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '"' || byte == '\'' || byte == '#') {
            at = end_of_text(text, at);
        } else if (byte == '[' || byte == '{') {
            open.push_back(++depth);
        } else if ((byte == ']' || byte == '}') && open.size() > 1) {
            open.pop_back();
        } else if (byte == ',' || byte == '\n') {
            depth = open.back();
        }
        depth += byte == '.' ? 1 : 0;
        if (depth / 2 > most) {
            return at;
        }
    }
    return std::string_view::npos;
}

Value scalar_value(const ::toml::node& node) {
    return node.visit([]<class Node>(const Node& typed) -> Value {
        if constexpr (::toml::is_container<Node>) {
            return {};
        } else if constexpr (::toml::is_date<Node> || ::toml::is_time<Node> ||
                             ::toml::is_date_time<Node>) {
            std::ostringstream text;
            text << *typed;
            // The second reading tells a printer that it had no quotes.
            return formats::either(text.str(), text.str());
        } else {
            return *typed;
        }
    });
}

bool add(const ::toml::node& node, TreeBuilder& builder, Offsets& offsets) {
    const std::size_t offset = offsets.of(node.source());
    if (const ::toml::array* elements = node.as_array()) {
        if (!builder.open_array(offset) ||
            !std::ranges::all_of(*elements, [&](const ::toml::node& element) {
                return add(element, builder, offsets);
            })) {
            return false;
        }
    } else if (const ::toml::table* table = node.as_table()) {
        // It has sorted them by name.
        std::vector<std::pair<const ::toml::key*, const ::toml::node*>> members;
        for (const auto& [key, value] : *table) {
            members.emplace_back(&key, &value);
        }
        std::ranges::sort(members, {}, [](const auto& member) {
            return std::pair(member.first->source().begin.line,
                             member.first->source().begin.column);
        });
        const auto add_member = [&](const auto& member) {
            builder.key(std::string(member.first->str()), offsets.of(member.first->source()));
            return add(*member.second, builder, offsets);
        };
        if (!builder.open_object(offset) || !std::ranges::all_of(members, add_member)) {
            return false;
        }
    } else {
        return builder.add(scalar_value(node), offset);
    }
    builder.close();
    return true;
}

} // namespace

std::size_t end_of_text(std::string_view text, std::size_t at) {
    if (text[at] == '#') {
        return std::min(text.find('\n', at), text.size()) - 1;
    }
    const std::string triple(3, text[at]);
    const std::string_view quote = text.substr(at, text.substr(at).starts_with(triple) ? 3 : 1);
    for (at += quote.size(); at < text.size() && !text.substr(at).starts_with(quote); ++at) {
        at += text[at] == '\\' && quote[0] == '"' ? 1U : 0U;
    }
    // Up to two more quotes may stand before three that close.
    return (quote.size() > 1 ? std::min(text.find_first_not_of(quote[0], at), text.size())
                             : at + 1) -
           1;
}

bool is_date_or_time(const std::string& text) {
    try {
        const ::toml::table table = ::toml::parse("a = " + text);
        return table["a"].is_date() || table["a"].is_time() || table["a"].is_date_time();
    } catch (const ::toml::parse_error& /*mistake*/) {
        return false;
    }
}

void parse(std::string_view text, TreeBuilder& builder, const ReadOptions& options) {
    if (const std::size_t at = find_too_deep(text, options.max_depth);
        at != std::string_view::npos) {
        builder.fail(ErrorCode::Limit,
                     "nested more than " + std::to_string(options.max_depth) + " deep (max_depth)",
                     at);
        return;
    }
    Offsets offsets(text);
    try {
        add(::toml::parse(text), builder, offsets);
    } catch (const ::toml::parse_error& mistake) {
        builder.fail(ErrorCode::Syntax, std::string(mistake.description()),
                     offsets.of(mistake.source()));
    }
}

} // namespace reflgen::toml
