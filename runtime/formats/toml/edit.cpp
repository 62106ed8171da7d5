// Changes TOML in place. A document is a list of statements, each a header or a key with its value,
// and a table's statements need not stand together.
#include "parts.hpp"

#include <reflgen/edit.hpp>

#include <algorithm>
#include <map>

namespace reflgen::toml {
namespace {

using formats::Edit;

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view spaces = " \t\r\n";

std::string mask_of(std::string_view text) {
    std::string mask(text);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"' || text[at] == '\'' || text[at] == '#') {
            const std::size_t last = end_of_text(text, at);
            std::fill_n(&mask[at], last + 1 - at, text[at] == '#' ? ' ' : 'x');
            at = last;
        }
    }
    return mask;
}

struct Statement {
    /// Its lines with the comments above them, and later what has been added after it.
    std::string text;
    /// Its value, or nothing for a header.
    std::string_view value;
    std::string_view value_mask;
    std::size_t value_offset = 0;
    /// The last part of its key.
    std::size_t name_offset = 0;
    std::size_t name_size = 0;
    /// Tables that follow it, and all the keys of its own table.
    std::string sections{};
};

struct Node {
    enum class Kind { Value, Table, Tables };

    Kind kind = Kind::Table;
    /// What a header calls it.
    std::string path{};
    /// What a key of it begins with under the header above: nothing, unless it is a dotted table.
    std::string prefix{};
    /// After which a key of it may stand, or npos. For a value, its own.
    std::size_t anchor = npos;
    /// Those that say anything within it.
    std::vector<std::size_t> statements{};
    std::vector<Node> parts{};
    std::map<std::string, std::size_t> places{};
};

class Outline {
public:
    explicit Outline(std::string_view text) : m_text(text), m_mask(mask_of(text)) {
        // The file's heading ends with the last blank line before its content.
        const std::size_t blank = text.rfind("\n\n", m_mask.find_first_not_of(spaces));
        const std::size_t schema_line = text.starts_with("#:schema") ? text.find('\n') + 1 : 0;
        std::size_t taken = blank != npos ? blank + 2 : schema_line;
        statements.push_back({std::string(text.substr(0, taken)), {}, {}});
        root.anchor = 0;
        root.statements = {0};
        for (std::size_t at = m_mask.find_first_not_of(spaces); at != npos;
             at = m_mask.find_first_not_of(spaces, taken)) {
            taken = add_statement(taken, at);
        }
        rest = text.substr(taken);
    }

    std::vector<Statement> statements;
    Node root;
    std::string_view rest;

private:
    /// Returns its end.
    std::size_t add_statement(std::size_t begin, std::size_t at) {
        std::size_t end = at;
        for (int depth = 0; m_mask[end] != '\n' || depth > 0; ++end) {
            depth += static_cast<int>(m_mask[end] == '[' || m_mask[end] == '{') -
                     static_cast<int>(m_mask[end] == ']' || m_mask[end] == '}');
        }
        Statement& statement = statements.emplace_back(
            Statement{std::string(m_text.substr(begin, end + 1 - begin)), {}, {}});
        const bool is_header = m_mask[at] == '[';
        const std::size_t stop = m_mask.find(is_header ? ']' : '=', at);
        const std::vector<std::string_view> names =
            names_in(m_mask.find_first_not_of('[', at), stop);
        if (is_header) {
            m_header = names;
            Node& named = descend(root, names, false);
            const bool is_element = m_mask[at + 1] == '[';
            named.kind = is_element ? Node::Kind::Tables : named.kind;
            m_table = is_element ? &named.parts.emplace_back(Node{
                                       .path = named.path, .statements = {statements.size() - 1}})
                                 : &named;
            m_table->anchor = statements.size() - 1;
            return end + 1;
        }
        const std::size_t value = m_mask.find_first_not_of(spaces, stop + 1);
        const std::size_t size = m_mask.find_last_not_of(spaces, end) + 1 - value;
        statement.value = m_text.substr(value, size);
        statement.value_mask = std::string_view(m_mask).substr(value, size);
        statement.value_offset = value - begin;
        statement.name_offset =
            static_cast<std::size_t>(names.back().data() - m_text.data()) - begin;
        statement.name_size = names.back().size();
        Node& table = descend(root, m_header, false);
        if (table.kind == Node::Kind::Tables) {
            table.parts.back().statements.push_back(statements.size() - 1);
        }
        descend(*m_table, names, true).kind = Node::Kind::Value;
        return end + 1;
    }

    [[nodiscard]] std::vector<std::string_view> names_in(std::size_t at, std::size_t stop) const {
        std::vector<std::string_view> names;
        for (; at < stop; ++at) {
            const std::size_t begin = m_mask.find_first_not_of(spaces, at);
            at = std::min(std::string_view(m_mask).substr(0, stop).find('.', begin), stop);
            names.push_back(
                m_text.substr(begin, m_mask.find_last_not_of(spaces, at - 1) + 1 - begin));
        }
        return names;
    }

    /// Notes the last statement in each node on the way, and makes those that are new.
    Node& descend(Node& from, const std::vector<std::string_view>& names, bool is_key) const {
        const std::size_t statement = statements.size() - 1;
        Node* node = &from;
        for (const std::string_view name : names) {
            if (node->kind == Node::Kind::Tables) {
                node = &node->parts.back();
                node->statements.push_back(statement);
            }
            const std::string_view bare =
                name[0] == '"' || name[0] == '\'' ? name.substr(1, name.size() - 2) : name;
            const auto [place, is_new] =
                node->places.try_emplace(std::string(bare), node->parts.size());
            if (is_new) {
                node->parts.push_back(
                    {.path = node->path + std::string(name) + '.',
                     .prefix = is_key ? node->prefix + std::string(name) + '.' : ""});
            }
            node = &node->parts[place->second];
            node->statements.push_back(statement);
            node->anchor = is_key ? statement : node->anchor;
        }
        return *node;
    }

    std::string_view m_text;
    std::string m_mask;
    std::vector<std::string_view> m_header;
    Node* m_table = &root;
};

class Editor {
public:
    explicit Editor(std::string_view text) : m_outline(text) {}

    std::optional<std::string> edit(const Edit& edit) {
        m_is_possible = edit.kind == Edit::Kind::ChangeParts;
        edit_table(m_outline.root, edit);
        std::string out;
        for (const Statement& statement : m_outline.statements) {
            out.append(statement.text).append(statement.sections);
        }
        return m_is_possible ? std::optional(out.append(m_outline.rest)) : std::nullopt;
    }

private:
    std::string printed(const Result<std::string>& text) {
        m_is_possible = m_is_possible && text;
        return text.value_or("");
    }

    /// Takes the node's statements out of the document.
    std::string take(const Node& node) {
        std::string text;
        for (const std::size_t index : node.statements) {
            Statement& statement = m_outline.statements[index];
            text.append(std::exchange(statement.text, ""))
                .append(std::exchange(statement.sections, ""));
        }
        return text;
    }

    static bool can_change_parts(const Node& node, const Edit& edit) {
        const auto is_table = [](const Edit& part) { return part.json.starts_with('{'); };
        return edit.kind == Edit::Kind::ChangeParts && edit.old_size == node.parts.size() &&
               !edit.parts.empty() &&
               (node.kind == Node::Kind::Table || std::ranges::all_of(edit.parts, is_table));
    }

    void edit_table(const Node& table, const Edit& edit) {
        if (edit.old_size != table.parts.size()) {
            m_is_possible = false;
            return;
        }
        std::vector<bool> stays(table.parts.size());
        std::vector<std::pair<const Edit*, std::size_t>> added;
        std::size_t anchor = table.anchor;
        for (const Edit& part : edit.parts) {
            const Node* old = part.source != Edit::added ? &table.parts[part.source] : nullptr;
            if (old != nullptr && edit_member(*old, part)) {
                stays[part.source] = true;
                anchor = !old->prefix.empty() ? old->anchor : anchor;
            } else {
                added.emplace_back(&part, anchor);
            }
        }
        for (std::size_t index = 0; index < stays.size(); ++index) {
            if (!stays[index]) {
                take(table.parts[index]);
            }
        }
        add_members(table, added);
    }

    /// Returns false if it must be written anew.
    bool edit_member(const Node& node, const Edit& edit) {
        if (node.kind == Node::Kind::Value) {
            edit_statement(m_outline.statements[node.anchor], edit);
        } else if (edit.is_renamed ||
                   (edit.kind != Edit::Kind::Keep && !can_change_parts(node, edit))) {
            return false;
        } else if (edit.kind != Edit::Kind::Keep) {
            node.kind == Node::Kind::Table ? edit_table(node, edit) : edit_tables(node, edit);
        }
        return true;
    }

    void edit_statement(Statement& statement, const Edit& edit) {
        const formats::Brackets syntax{" = ", "#", "",
                                       [](const Edit& member) { return key_text(member.key()); },
                                       [&](const Edit& part, std::string_view /*old*/,
                                           const formats::Surroundings& /*around*/) {
                                           return printed(inline_text(part.value()));
                                       }};
        statement.text.replace(
            statement.value_offset, statement.value.size(),
            edit_value(statement.value, statement.value_mask, edit, syntax, {"", true}));
        if (edit.is_renamed) {
            statement.text.replace(statement.name_offset, statement.name_size,
                                   key_text(edit.key()));
        }
    }

    void add_members(const Node& table,
                     const std::vector<std::pair<const Edit*, std::size_t>>& added) {
        Statement& last =
            m_outline.statements[&table == &m_outline.root ? m_outline.statements.size() - 1
                                                           : table.statements.back()];
        std::string loose;
        for (const auto& [part, anchor] : added) {
            const Value value = part->value();
            if (has_header(value) && table.prefix.empty()) {
                last.sections += printed(sections_text(table.path + key_text(part->key()), value));
            } else {
                (anchor != npos ? m_outline.statements[anchor].text : loose) +=
                    table.prefix + key_text(part->key()) + " = " + printed(inline_text(value)) +
                    '\n';
            }
        }
        // Only the headers of its parts have named it so far.
        if (!loose.empty()) {
            last.sections += "\n[" + table.path.substr(0, table.path.size() - 1) + "]\n" + loose;
        }
    }

    void edit_tables(const Node& list, const Edit& edit) {
        std::string text;
        for (const Edit& part : edit.parts) {
            const Node* old = part.source != Edit::added ? &list.parts[part.source] : nullptr;
            if (old != nullptr && part.kind == Edit::Kind::ChangeParts) {
                edit_table(*old, part);
            }
            text += old != nullptr
                        ? take(*old)
                        : printed(sections_text(list.path.substr(0, list.path.size() - 1),
                                                Value::Array{part.value()}));
        }
        take(list);
        m_outline.statements[list.statements.front()].sections = std::move(text);
    }

    Outline m_outline;
    bool m_is_possible = true;
};

} // namespace

std::optional<std::string> edit(std::string_view text, const Edit& edit,
                                const WriteOptions& /*options*/) {
    const bool is_ended = text.empty() || text.ends_with('\n');
    const std::string lines = std::string(text) + (is_ended ? "" : "\n");
    std::optional<std::string> edited = Editor(lines).edit(edit);
    if (edited && !is_ended && edited->ends_with('\n')) {
        edited->pop_back();
    }
    return edited;
}

} // namespace reflgen::toml
