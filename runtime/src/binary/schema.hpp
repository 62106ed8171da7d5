// The types that a document was written with.
#pragma once

#include "binary/encoding.hpp"
#include "reflect/type_info.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::detail::binary {

/// How many bytes a value takes.
struct Extent {
    /// At least 1, so that no count can pass the size of the document.
    std::uint64_t least = 0;
    bool is_fixed = false;
};

struct Node {
    struct Part {
        /// Of a field or an alternative.
        std::string_view name;
        const Node* type;
    };

    struct Version {
        std::string_view key;
        std::uint64_t number;
    };

    NodeKind kind{};
    /// Of a class, an enum, or a duration's unit.
    std::string_view name;
    /// Fields, alternatives, a tuple's elements, a key and a value, or the one element.
    std::vector<Part> parts;
    /// Of an array.
    std::uint64_t count = 0;
    /// Of a number or an enum.
    Shape stored_as = Shape::Opaque;

    /// These only shape its tree.
    Spelling spelling;
    std::string_view tag_value;

    bool has_extra = false;
    std::vector<Version> versions;

    bool is_flags = false;
    std::vector<EnumeratorInfo> enumerators;
    /// Sorted, with the first that has each value.
    std::vector<EnumeratorInfo> by_bits;

    /// Without masks, and with them.
    std::array<Extent, 2> extents{};

    /// Whether it is a class or an enum, whose name says what it is.
    [[nodiscard]] bool is_declared() const {
        return kind == NodeKind::Class || kind == NodeKind::Enum;
    }
    [[nodiscard]] const Node& element() const { return *parts.back().type; }
    [[nodiscard]] const Node& key() const { return *parts.front().type; }
    /// Of an array or a tuple.
    [[nodiscard]] std::uint64_t length() const {
        return kind == NodeKind::Array ? count : parts.size();
    }
};

inline bool is_number(NodeKind kind) { return kind >= NodeKind::Int8 && kind <= NodeKind::Double; }

inline bool is_nullable(NodeKind kind) {
    return kind == NodeKind::Optional || kind == NodeKind::Pointer;
}

/// For bool and the numbers.
NodeKind kind_of(Shape shape);
std::size_t size_of(Shape shape);

/// As docs/annotations.md names types. It is cut short if it is long.
std::string describe(const Node& node);

/// The type of what an Extra holds.
const Node& value_node();

class Schema {
public:
    /// Refuses any schema under which a value could be endless, or take no bytes.
    static Result<std::unique_ptr<const Schema>> parse(std::string_view bytes);

    [[nodiscard]] std::string_view bytes() const { return m_bytes; }

    /// Null if there is no such type.
    [[nodiscard]] const Node* node(std::uint64_t number) const {
        return number < m_nodes.size() ? &m_nodes[number] : nullptr;
    }

private:
    std::string m_bytes;
    std::vector<Node> m_nodes;
};

} // namespace reflgen::detail::binary
