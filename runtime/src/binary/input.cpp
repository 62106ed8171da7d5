#include "binary/input.hpp"

#include "base/messages.hpp"

#include <algorithm>

namespace reflgen::detail::binary {

const char* Input::read_root() {
    std::uint64_t head = 0;
    const char* at = varint(m_begin, head);
    if (at == nullptr) {
        return nullptr;
    }
    m_has_masks = (head & has_masks_bit) != 0;
    m_root = m_schema.node(head >> message_flag_bits);
    if (m_root == nullptr) {
        return fail_damaged(m_begin, "its type is not in the schema");
    }
    m_has_directory = (head & has_directory_bit) != 0;
    return at;
}

const char* Input::start() {
    const char* at = read_root();
    return at == nullptr || !m_has_directory || read_directory(at) ? at : nullptr;
}

bool Input::read_directory(const char* value) {
    constexpr std::size_t width = sizeof(std::uint32_t);
    const auto take_words = [&](std::uint64_t count) {
        const bool has_them = pass(value, count * width) != nullptr;
        m_end -= has_them ? count * width : 0;
        return has_them;
    };
    const auto word = [&](std::size_t index) {
        return load_number<std::uint32_t>(m_end + index * width);
    };
    if (!take_words(1)) {
        return false;
    }
    m_directory_size = word(0) & ~has_link_ids_bit;
    if ((word(0) & has_link_ids_bit) != 0) {
        const std::uint64_t count = take_words(1) ? word(0) : 0;
        if (m_problems.error() || !take_words(count * words_per_link_id)) {
            return false;
        }
        for (std::size_t at = 0; at < count * words_per_link_id; at += words_per_link_id) {
            const Node* type = m_schema.node(word(at + 1));
            m_link_ids.emplace(std::pair(word(at), type != nullptr ? type->name : ""),
                               word(at + 2));
        }
    }
    if (!take_words(m_directory_size)) {
        return false;
    }
    for (std::size_t index = 0; index < m_directory_size; ++index) {
        if (const auto offset = word(index); offset != 0) {
            m_definitions.push_back(offset);
        }
    }
    std::ranges::sort(m_definitions);
    const auto is_definition = [&](std::uint32_t offset) {
        return offset < offset_of(m_end) &&
               m_begin[offset] == static_cast<char>(PointerTag::SharedObject);
    };
    if (std::ranges::adjacent_find(m_definitions) != m_definitions.end() ||
        !std::ranges::all_of(m_definitions, is_definition)) {
        fail_damaged(m_end, "the directory of shared objects is wrong");
        return false;
    }
    return true;
}

void Input::finish(const char* at) {
    if (at != nullptr && at != m_end) {
        fail_damaged(at, "bytes follow the value");
    }
}

const char* Input::long_varint(const char* at, std::uint64_t& number) {
    const char* after = load_varint(at, m_end, number);
    return after != nullptr ? after : fail_past_end(at);
}

const char* Input::elements(const char* at, const Node& node, std::size_t& number) {
    if (node.kind == NodeKind::List) {
        return count(at, extent_of(node.element()).least, number);
    }
    if (node.length() == 0) {
        number = 0;
        return pass(at, 1);
    }
    if (!has(at, extent_of(node).least)) {
        return fail_past_end(at);
    }
    number = static_cast<std::size_t>(node.length());
    return at;
}

const char* Input::fields(const char* at, const Node& node, const char*& mask) {
    if (node.parts.empty()) {
        return pass(at, 1);
    }
    mask = m_has_masks ? at : nullptr;
    return m_has_masks ? pass(at, (node.parts.size() + 7) / 8) : at;
}

std::uint64_t Input::id_at(std::size_t offset) const {
    const auto found = std::ranges::lower_bound(m_definitions, offset);
    return found != m_definitions.end() && *found == offset
               ? static_cast<std::uint64_t>(found - m_definitions.begin()) + first_id
               : 0;
}

const char* Input::pointer(const char* at, PointerHead& head) {
    if (at == m_end) {
        return fail_past_end(at);
    }
    switch (static_cast<PointerTag>(*at)) {
    case PointerTag::Null: return at + 1;
    case PointerTag::Object: return object(at + 1, head);
    case PointerTag::SharedObject:
        head.id = id_at(offset_of(at));
        return head.id != 0 ? object(at + 1, head)
                            : fail_damaged(at, "a shared object is not in the directory");
    case PointerTag::Reference:
    case PointerTag::OwningReference: break;
    default: return fail_damaged(at, "a tag is unknown");
    }
    std::uint64_t number = 0;
    const char* after = varint(at + 1, number);
    if (after == nullptr || number - 1 >= m_directory_size) {
        return fail_damaged(at, "a reference is not in the directory");
    }
    head.id = id_at(load_number<std::uint32_t>(m_end + (number - 1) * sizeof(std::uint32_t)));
    return after;
}

const char* Input::object(const char* at, PointerHead& head) {
    std::uint64_t number = 0;
    const char* length_at = varint(at, number);
    const char* content = length_at != nullptr ? pass(length_at, sizeof(std::uint32_t)) : nullptr;
    head.end = content != nullptr ? pass(content, load_number<std::uint32_t>(length_at)) : nullptr;
    if (head.end == nullptr) {
        return nullptr;
    }
    head.number = number >> 1U;
    head.type = m_schema.node(head.number);
    head.is_named = (number & 1U) != 0;
    if (head.type == nullptr || is_nullable(head.type->kind)) {
        return fail_damaged(at, "an object's type is not one that a pointer can hold");
    }
    if (!head.is_named) {
        return content;
    }
    if (head.type->is_declared()) {
        head.name = head.type->name;
        return content;
    }
    return head.type->kind == NodeKind::Value ? text(content, head.name)
                                              : fail_damaged(at, "an object's type has no name");
}

bool Input::spend(const char* at, std::uint64_t amount) {
    if (amount > m_budget) {
        m_problems.fail({offset_of(at), ErrorCode::Limit,
                         "the data would grow to more than " + std::to_string(budget_per_byte) +
                             " times its size"});
        return false;
    }
    m_budget -= amount;
    return true;
}

const char* Input::fail(const char* at, const Node& node, ErrorCode code, std::string cause) {
    m_problems.fail({place_of(at, node), code, std::move(cause)});
    return nullptr;
}

const char* Input::fail(const char* at, const Node& node, const Error& error) {
    return fail(at, node, error.code(), error.message());
}

const char* Input::fail_damaged(const char* at, std::string_view how) {
    m_problems.fail(
        {offset_of(at), ErrorCode::Damaged, "the data is damaged: " + std::string(how)});
    return nullptr;
}

const char* Input::fail_past_end(const char* at) {
    m_problems.fail({offset_of(at), ErrorCode::Syntax,
                     m_begin == m_end ? "the data is empty"
                                      : "the data is cut short: a value runs past its end"});
    return nullptr;
}

void Input::fail_too_deep(const char* at, const Node& node) {
    fail(at, node, ErrorCode::Limit, too_deep(m_options.max_depth));
}

} // namespace reflgen::detail::binary
