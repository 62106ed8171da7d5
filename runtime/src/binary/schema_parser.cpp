#include "base/key_set.hpp"
#include "binary/numbers.hpp"
#include "binary/schema.hpp"

#include <algorithm>
#include <map>

namespace reflgen::detail::binary {
namespace {

/// Of types that hold each other by value. Sizes are worked out by recursion.
constexpr std::size_t deepest_nesting = 1024;

Shape shape_of(NodeKind kind) {
    if (kind == NodeKind::Float || kind == NodeKind::Double) {
        return kind == NodeKind::Float ? Shape::Float : Shape::Double;
    }
    return static_cast<Shape>(kind);
}

/// After the first mistake, all that it reads is zero.
class Parser {
public:
    Parser(std::string_view bytes, std::vector<Node>& nodes) : m_rest(bytes), m_nodes(nodes) {}

    /// Returns what is wrong, or nothing.
    std::string_view run() {
        m_nodes.resize(count());
        for (Node& node : m_nodes) {
            parse(node);
        }
        expect(m_rest.empty(), "bytes follow its last type");
        for (Node& node : m_nodes) {
            if (m_mistake.empty()) {
                check(node);
                measure(node, 0);
            }
        }
        return m_mistake;
    }

private:
    bool expect(bool holds, std::string_view mistake) {
        if (!holds && m_mistake.empty()) {
            m_mistake = mistake;
            m_rest = {};
        }
        return holds;
    }

    std::string_view take(std::uint64_t size) {
        if (!expect(size <= m_rest.size(), "it is cut short")) {
            return {};
        }
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return taken;
    }

    std::uint8_t byte() {
        const std::string_view taken = take(1);
        return taken.empty() ? 0 : static_cast<std::uint8_t>(taken[0]);
    }

    bool flag() {
        const std::uint8_t value = byte();
        return expect(value <= 1, "a flag is neither 0 nor 1") && value == 1;
    }

    std::uint64_t varint() {
        std::uint64_t number = 0;
        const char* end = load_varint(m_rest.data(), m_rest.data() + m_rest.size(), number);
        if (!expect(end != nullptr, "it is cut short")) {
            return 0;
        }
        take(static_cast<std::size_t>(end - m_rest.data()));
        return number;
    }

    std::size_t count() {
        const std::uint64_t number = varint();
        return expect(number <= m_rest.size(), "it is cut short") ? number : 0;
    }

    std::string_view text() { return take(varint()); }

    void add_parts(Node& node, std::size_t parts, bool are_named = false) {
        KeySet names;
        node.parts.resize(parts);
        for (Node::Part& part : node.parts) {
            part.name = are_named ? text() : "";
            expect(node.kind != NodeKind::Class || names.insert(part.name), "a field is repeated");
            const std::uint64_t number = varint();
            expect(number < m_nodes.size(), "a type's number is too large");
            part.type = m_mistake.empty() ? &m_nodes[number] : nullptr;
        }
    }

    void parse(Node& node) {
        node.kind = static_cast<NodeKind>(byte());
        if (node.kind == NodeKind::Spelling) {
            parse_spelling(node);
            node.kind = static_cast<NodeKind>(byte());
        }
        switch (node.kind) {
        case NodeKind::String:
        case NodeKind::Bytes:
        case NodeKind::Value:
        case NodeKind::Pointer: break;
        case NodeKind::Optional:
        case NodeKind::List: add_parts(node, 1); break;
        case NodeKind::Array:
            add_parts(node, 1);
            node.count = varint();
            break;
        case NodeKind::Tuple: add_parts(node, count()); break;
        case NodeKind::Map:
        case NodeKind::Pairs: add_parts(node, 2); break;
        case NodeKind::Variant: add_parts(node, count(), true); break;
        case NodeKind::Enum: parse_enum(node); break;
        case NodeKind::Class: parse_class(node); break;
        case NodeKind::Duration:
            add_parts(node, 1);
            node.name = text();
            break;
        default:
            if (expect(node.kind == NodeKind::Boolean || is_number(node.kind),
                       "a kind is unknown")) {
                node.stored_as = shape_of(node.kind);
            }
        }
    }

    void parse_spelling(Node& node) {
        const std::uint8_t flags = byte();
        expect(flags < 2 * keeps_null_bit, "a spelling is unknown");
        node.spelling.tagging = {text(), text(), (flags & is_untagged_bit) != 0};
        node.spelling.is_as_array = (flags & is_as_array_bit) != 0;
        node.spelling.keeps_null = (flags & keeps_null_bit) != 0;
        node.tag_value = text();
    }

    void parse_enum(Node& node) {
        node.name = text();
        const auto stored = static_cast<NodeKind>(byte());
        expect(stored >= NodeKind::Boolean && stored <= NodeKind::UInt64, "an enum is no integer");
        node.stored_as = m_mistake.empty() ? shape_of(stored) : Shape::UInt8;
        node.is_flags = flag();
        node.enumerators.resize(count());
        std::map<std::uint64_t, std::string_view> names;
        for (EnumeratorInfo& enumerator : node.enumerators) {
            enumerator.name = text();
            const std::string_view bits = take(size_of(node.stored_as));
            enumerator.bits = bits.empty() ? 0 : load_bits(node.stored_as, &bits.front());
            names.try_emplace(enumerator.bits, enumerator.name);
        }
        for (const auto& [bits, name] : names) {
            node.by_bits.push_back({name, bits});
        }
    }

    void parse_class(Node& node) {
        node.name = text();
        node.has_extra = flag();
        node.versions.resize(count());
        for (Node::Version& version : node.versions) {
            version.key = text();
            version.number = varint();
        }
        add_parts(node, count(), true);
    }

    /// These take no level of depth, so they must not be able to hold each other without end.
    void check(const Node& node) {
        if (node.kind == NodeKind::Optional || node.kind == NodeKind::Duration) {
            const NodeKind held = node.element().kind;
            expect(!is_nullable(held) && held != node.kind &&
                       (held != NodeKind::Value || node.kind == NodeKind::Optional),
                   "an optional or a duration holds a type that it cannot");
        }
    }

    static bool holds_by_value(NodeKind kind) {
        return kind == NodeKind::Class || kind == NodeKind::Tuple || kind == NodeKind::Array ||
               kind == NodeKind::Duration;
    }

    void measure(Node& node, std::size_t depth) {
        if (node.extents[0].least != 0 ||
            !expect(depth < deepest_nesting, "a type holds itself, or nests too deep")) {
            return;
        }
        if (!holds_by_value(node.kind)) {
            const bool is_fixed = node.stored_as != Shape::Opaque;
            node.extents.fill({is_fixed ? size_of(node.stored_as) : 1, is_fixed});
            return;
        }
        Extent whole{0, true};
        Extent masked{0, true};
        for (const Node::Part& part : node.parts) {
            measure(m_nodes[static_cast<std::size_t>(part.type - m_nodes.data())], depth + 1);
            if (!m_mistake.empty()) {
                return;
            }
            const std::uint64_t times = node.kind == NodeKind::Array ? node.count : 1;
            add(whole, part.type->extents[0], times);
            add(masked, part.type->extents[1], times);
        }
        if (node.kind == NodeKind::Class && !node.parts.empty()) {
            masked = {(node.parts.size() + 7) / 8, false};
        }
        node.extents = {whole, masked};
        for (Extent& extent : node.extents) {
            extent.least = std::max<std::uint64_t>(extent.least, 1);
            add(extent, {1, false}, node.has_extra ? 1 : 0);
        }
    }

    /// A size that no document has stands for all larger ones.
    static void add(Extent& sum, Extent part, std::uint64_t times) {
        const std::uint64_t product = std::min<std::uint64_t>(times, largest_document) * part.least;
        sum.least = std::min<std::uint64_t>(sum.least + product, largest_document);
        sum.is_fixed = sum.is_fixed && (part.is_fixed || times == 0);
    }

    std::string_view m_rest;
    std::vector<Node>& m_nodes;
    std::string_view m_mistake;
};

} // namespace

Result<std::unique_ptr<const Schema>> Schema::parse(std::string_view bytes) {
    auto schema = std::make_unique<Schema>();
    schema->m_bytes = bytes;
    const std::string_view mistake = Parser(schema->m_bytes, schema->m_nodes).run();
    if (!mistake.empty()) {
        return Error(ErrorCode::Damaged, "the schema is damaged: " + std::string(mistake));
    }
    return std::unique_ptr<const Schema>(std::move(schema));
}

} // namespace reflgen::detail::binary
