// Aliases make a document a graph. Its size as a tree is checked before that is built.
#include "parts.hpp"

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <bit>
#include <deque>
#include <map>
#include <set>
#include <sstream>

namespace reflgen::yaml {
namespace {

constexpr std::string_view standard_tag = "tag:yaml.org,2002:";
constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr std::string_view misplaced_no_break_space =
    "there is a no-break space (U+00A0) here; make it a plain one, or put the text in quotes";

struct Node {
    enum class Kind { Scalar, Sequence, Map };

    Kind kind;
    std::size_t offset;
    /// "?" if it has neither a tag nor quotes, and "!" if it has only quotes.
    std::string tag;
    std::string text{};
    /// A map's keys and values take turns.
    std::vector<const Node*> parts{};
    /// About the memory that it takes as a tree.
    std::size_t weight = 0;
    bool is_open = false;
};

struct Refusal {
    ErrorCode code;
    std::string cause;
    std::size_t offset;
};

/// yaml-cpp gives the escapes \N and \_ as single bytes, which are not UTF-8.
std::string with_escapes_mended(const std::string& text) {
    std::string mended;
    int awaited = 0;
    for (const char byte : text) {
        const int ones = std::countl_one(static_cast<unsigned char>(byte));
        mended += ones == 1 && awaited == 0 ? "\xC2" : "";
        awaited = ones == 1 ? std::max(awaited - 1, 0) : std::max(ones - 1, 0);
        mended += byte;
    }
    return mended;
}

/// The scalar's own source, past its tag and its anchor.
std::string_view without_properties(std::string_view source) {
    while (source.starts_with('!') || source.starts_with('&')) {
        const std::size_t next =
            source.find_first_not_of(" \t\r\n", source.find_first_of(" \t\r\n"));
        source.remove_prefix(std::min(next, source.size()));
    }
    return source;
}

/// yaml-cpp folds line breaks wrongly at the ends of a quoted string, and rightly between letters.
/// So one that spans lines is read again with a letter at each end. `source` begins with its quote.
std::optional<std::string> refolded(std::string_view source) {
    const char quote = source[0];
    std::size_t end = 1;
    while (end < source.size() &&
           (source[end] != quote || (quote == '\'' && source.substr(end).starts_with("''")))) {
        end += source[end] == (quote == '"' ? '\\' : quote) ? 2U : 1U;
    }
    const std::string_view inside = source.substr(1, end - 1);
    if (inside.find('\n') == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string text = YAML::Load(quote + ('x' + std::string(inside)) + 'x' + quote).Scalar();
    return text.substr(1, text.size() - 2);
}

class GraphReader final : public YAML::EventHandler {
public:
    GraphReader(std::string_view text, std::size_t most_weight)
        : m_text(text), m_most_weight(most_weight) {}

    [[nodiscard]] const Node* root() const { return m_nodes.empty() ? nullptr : &m_nodes.front(); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override { ++m_documents; }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // The event does not say how it was spelled. With nothing, its mark is that of the next
        // token.
        const std::string_view rest = m_text.substr(std::min(offset_of(mark), m_text.size()));
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,]}:"));
        const bool is_key = !m_open.empty() && m_open.back()->kind == Node::Kind::Map &&
                            m_open.back()->parts.size() % 2 == 0;
        const bool is_spelled = word.size() <= 4 &&
                                resolve_plain(std::string(word)).kind() == Value::Kind::Null &&
                                (is_key || !rest.substr(word.size()).starts_with(':'));
        if (is_spelled && !word.empty()) {
            OnScalar(mark, "?", anchor, std::string(word));
        } else if (!m_open.empty()) { // Else it is a document with nothing in it.
            add_empty(mark, anchor, is_key);
        }
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& text) override {
        const std::string_view source =
            without_properties(m_text.substr(std::min(offset_of(mark), m_text.size())));
        if (source.starts_with('>') && text.ends_with('\n') &&
            source.substr(1, 2).find('+') != std::string_view::npos) {
            throw Refusal{ErrorCode::Syntax,
                          R"(">+" is not read, as its blank lines would be lost; use "|+" or ">")",
                          offset_of(mark)};
        }
        const bool is_quoted = tag != "?" && (source.starts_with('"') || source.starts_with('\''));
        const std::string folded = is_quoted ? refolded(source).value_or(text) : text;
        attach(
            create({Node::Kind::Scalar, offset_of(mark), tag, with_escapes_mended(folded)}, anchor),
            mark);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const Node& node = *m_anchors.at(anchor);
        if (node.is_open) {
            throw Refusal{
                ErrorCode::Syntax,
                R"(an alias within its own anchor has no end; a cycle is written with "$id" and "$ref")",
                offset_of(mark)};
        }
        attach(node, mark);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open({Node::Kind::Sequence, offset_of(mark), tag}, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open({Node::Kind::Map, offset_of(mark), tag}, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    static std::size_t offset_of(const YAML::Mark& mark) {
        return static_cast<std::size_t>(std::max(mark.pos, 0));
    }

private:
    /// It stands where its key does. After a key it may mean "", but not where a '#' hides a value.
    void add_empty(const YAML::Mark& mark, YAML::anchor_t anchor, bool is_key) {
        const bool has_key = !is_key && m_open.back()->kind == Node::Kind::Map;
        const std::size_t offset = has_key ? m_open.back()->parts.back()->offset : offset_of(mark);
        const std::string_view before =
            m_text.substr(offset, offset_of(mark) - std::min(offset, offset_of(mark)));
        const std::string_view line = before.substr(0, before.find('\n'));
        const std::size_t hash = line.find(" #");
        const bool hides_value = hash != std::string_view::npos && line.substr(hash + 2, 1) > " ";
        attach(create({Node::Kind::Scalar, offset, "?",
                       is_key || (has_key && !hides_value) ? "" : "~"},
                      anchor),
               mark);
    }

    Node& create(Node fresh, YAML::anchor_t anchor) {
        if (m_documents > 1) {
            throw Refusal{ErrorCode::Syntax,
                          "a second document begins here, and a file holds one value",
                          fresh.offset};
        }
        Node& node = m_nodes.emplace_back(std::move(fresh));
        node.weight = 2 * sizeof(Value) + node.text.size();
        m_anchors[anchor] = &node;
        return node;
    }

    void open(Node fresh, YAML::anchor_t anchor) {
        m_open.push_back(&create(std::move(fresh), anchor));
        m_open.back()->is_open = true;
    }

    void close() {
        Node& node = *m_open.back();
        m_open.pop_back();
        node.is_open = false;
        YAML::Mark mark;
        mark.pos = static_cast<int>(node.offset);
        attach(node, mark);
    }

    void attach(const Node& node, const YAML::Mark& mark) {
        if (m_open.empty()) {
            return;
        }
        m_open.back()->parts.push_back(&node);
        m_open.back()->weight += node.weight;
        if (m_open.back()->weight > m_most_weight) {
            throw Refusal{ErrorCode::Limit,
                          "with its aliases, the document would grow to more than " +
                              std::to_string(m_most_weight >> 20U) + " MiB",
                          offset_of(mark)};
        }
    }

    std::string_view m_text;
    std::size_t m_most_weight;
    int m_documents = 0;
    std::deque<Node> m_nodes;
    std::vector<Node*> m_open;
    std::map<YAML::anchor_t, const Node*> m_anchors;
};

class TreeMaker {
public:
    explicit TreeMaker(TreeBuilder& builder) : m_builder(builder) {}

    bool add(const Node& node) {
        if (node.kind == Node::Kind::Scalar) {
            return add_scalar(node);
        }
        const bool is_map = node.kind == Node::Kind::Map;
        if (node.tag.size() > 1 && standard_name(node) != (is_map ? "map" : "seq")) {
            return refuse_tag(node);
        }
        const bool is_whole =
            is_map ? m_builder.open_object(node.offset) && add_members(node)
                   : m_builder.open_array(node.offset) &&
                         std::ranges::all_of(node.parts,
                                             [&](const Node* element) { return add(*element); });
        if (is_whole) {
            m_builder.close();
        }
        return is_whole;
    }

private:
    static std::string_view standard_name(const Node& node) {
        return node.tag.starts_with(standard_tag)
                   ? std::string_view(node.tag).substr(standard_tag.size())
                   : "";
    }

    bool refuse_tag(const Node& node) {
        return m_builder.fail(ErrorCode::WrongType,
                              "the tag " + formats::quoted(node.tag.substr(0, 64)) +
                                  R"( is not read; a type is named by "$typeName")",
                              node.offset);
    }

    /// Where a space would have indented or separated, it becomes part of the text unseen.
    bool check_spaces(const Node& node) {
        const std::string& text = node.text;
        const std::size_t at = node.tag == "?" ? text.find(no_break_space) : std::string::npos;
        const bool is_misplaced =
            at != std::string::npos &&
            (at == 0 || text.ends_with(no_break_space) || text[at - 1] == ':' ||
             text[at + 2] == '#' || (at == 1 && text[0] == '-'));
        return !is_misplaced || m_builder.fail(ErrorCode::Encoding,
                                               std::string(misplaced_no_break_space), node.offset);
    }

    bool add_scalar(const Node& node) {
        const std::string_view name = standard_name(node);
        if (node.tag == "?" || name == "int" || name == "float" || name == "bool" ||
            name == "null") {
            return check_spaces(node) && m_builder.add(resolve_plain(node.text), node.offset);
        }
        if (name == "binary") {
            std::string base64 = node.text;
            std::erase_if(base64, [](char byte) { return byte == ' ' || byte == '\n'; });
            Value bytes = formats::bytes(formats::bytes_of(base64));
            return *bytes.as_string() == base64
                       ? m_builder.add(std::move(bytes), node.offset)
                       : m_builder.fail(ErrorCode::Encoding, "the text is not base64", node.offset);
        }
        return node.tag == "!" || name == "str" || name == "timestamp"
                   ? m_builder.add(node.text, node.offset)
                   : refuse_tag(node);
    }

    static bool is_merge(const Node& key) {
        return key.text == "<<" && (key.tag == "?" || standard_name(key) == "merge");
    }

    /// A map's own keys overrule those that "<<" brings, and the first map's those of the next.
    bool add_members(const Node& root) {
        std::set<std::string_view> given;
        for (std::vector<const Node*> maps{&root}; !maps.empty();) {
            const Node& map = *maps.back();
            maps.pop_back();
            if (map.kind != Node::Kind::Map) {
                return m_builder.fail(ErrorCode::WrongType, "\"<<\" takes a map, or a list of maps",
                                      map.offset);
            }
            for (std::size_t index = map.parts.size(); index > 0; index -= 2) {
                if (const Node* merged = map.parts[index - 1]; is_merge(*map.parts[index - 2])) {
                    const std::vector<const Node*> each =
                        merged->kind == Node::Kind::Sequence ? merged->parts : std::vector{merged};
                    maps.insert(maps.end(), each.rbegin(), each.rend());
                }
            }
            for (std::size_t index = 0; index < map.parts.size(); index += 2) {
                const Node& key = *map.parts[index];
                // A key that the map itself repeats is passed on, and is an error.
                if (!is_merge(key) && (given.insert(key.text).second || &map == &root) &&
                    !add_member(key, *map.parts[index + 1])) {
                    return false;
                }
            }
        }
        return true;
    }

    bool add_member(const Node& key, const Node& value) {
        if (key.kind != Node::Kind::Scalar) {
            return m_builder.fail(
                ErrorCode::WrongType,
                "a key must be a scalar; other maps are written as a list of pairs", key.offset);
        }
        m_builder.key(key.text, key.offset);
        return check_spaces(key) && add(value);
    }

    TreeBuilder& m_builder;
};

/// yaml-cpp says where it stopped and in what state, and seldom why.
Refusal explained(const YAML::Exception& mistake, std::string_view text) {
    const std::size_t offset = std::min(GraphReader::offset_of(mistake.mark), text.size());
    const std::size_t line = text.substr(0, offset).rfind('\n') + 1;
    const std::size_t line_before =
        text.substr(0, std::max<std::size_t>(line, 1) - 1).rfind('\n') + 1;
    if (const std::size_t at = text.find(no_break_space, line_before);
        at < text.find('\n', offset)) {
        return {ErrorCode::Encoding, std::string(misplaced_no_break_space), at};
    }
    if (const std::size_t at = text.find_first_not_of(' ', line);
        at < text.size() && text[at] == '\t') {
        return {ErrorCode::Syntax, "YAML is indented with spaces, and this is a tab", at};
    }
    static const std::map<std::string_view, std::string> causes{
        {YAML::ErrorMsg::MAP_VALUE, "no key can end at this colon; check the indentation and the "
                                    "line above, or put the text in quotes"},
        {YAML::ErrorMsg::END_OF_MAP,
         "expected a key; check the indentation, and that a space follows each colon"},
        {YAML::ErrorMsg::UNKNOWN_TOKEN,
         "this character means something else here; put the text in quotes"},
        {YAML::ErrorMsg::EOF_IN_SCALAR, "a string's closing quote is missing"}};
    const auto cause = causes.find(mistake.msg);
    return {ErrorCode::Syntax, cause != causes.end() ? cause->second : mistake.msg, offset};
}

} // namespace

void parse(std::string_view text, TreeBuilder& builder, const ReadOptions& options) {
    std::string copy(text);
    for (std::size_t at = 0; at < copy.size(); ++at) {
        if (copy[at] == '\r' && copy[at + 1] != '\n') {
            copy[at] = '\n';
        } else if (static_cast<unsigned char>(copy[at]) < ' ' &&
                   std::string_view("\t\n\r").find(copy[at]) == std::string_view::npos) {
            // yaml-cpp would take one of them for the end of the text.
            builder.fail(ErrorCode::Syntax, "a control character must be escaped, in double quotes",
                         at);
            return;
        }
    }
    // At the very end, yaml-cpp takes a word for a key, and lets a quote stay unclosed.
    const std::size_t last = copy.find_last_not_of(" \t");
    const bool ends_its_line = last != std::string::npos && copy[last] == '\n';
    copy.replace(ends_its_line ? last + 1 : copy.size(), std::string::npos,
                 ends_its_line ? "#" : "\n#");
    constexpr std::size_t least_weight = std::size_t{256} << 20U;
    GraphReader graph(copy, std::max(std::min(least_weight, options.max_bytes), 256 * text.size()));
    try {
        std::istringstream stream(copy);
        YAML::Parser parser(stream);
        // A second one is refused, unless it is empty.
        for (int count = 0; count < 3 && parser.HandleNextDocument(graph); ++count) {
        }
    } catch (const Refusal& refusal) {
        builder.fail(refusal.code, refusal.cause, refusal.offset);
        return;
    } catch (const YAML::DeepRecursion& deep) {
        builder.fail(ErrorCode::Limit,
                     "nested more than " + std::to_string(deep.depth() - 1) + " deep",
                     GraphReader::offset_of(deep.mark));
        return;
    } catch (const YAML::Exception& mistake) {
        const Refusal refusal = explained(mistake, copy);
        builder.fail(refusal.code, refusal.cause, refusal.offset);
        return;
    }
    if (graph.root() != nullptr) {
        TreeMaker(builder).add(*graph.root());
    } else if (text.find('#') != std::string_view::npos && builder.open_object(0)) {
        // Every setting is commented out.
        builder.close();
    }
}

} // namespace reflgen::yaml
