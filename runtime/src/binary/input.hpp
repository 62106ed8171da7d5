#pragma once

#include "base/strings.hpp"
#include "binary/encoding.hpp"
#include "binary/schema.hpp"
#include "codec/read_state.hpp"

#include <reflgen/options.hpp>

#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace reflgen::detail::binary {

/// What stands at a pointer.
struct PointerHead {
    /// Null for an empty pointer and for a reference.
    const Node* type = nullptr;
    /// Of that type, in the schema.
    std::uint64_t number = 0;
    /// Of a reference or a shared object. Else 0.
    std::uint64_t id = 0;
    bool is_named = false;
    std::string_view name;
    /// Of the object.
    const char* end = nullptr;

    [[nodiscard]] bool is_level() const { return is_named || type->kind == NodeKind::Value; }
};

/// One message, and the checks that keep a read of it in bounds and in proportion.
///
/// The position travels as argument and result, which keeps it in a register. Null means that the
/// read has failed. No function takes a null position unless it says so.
class Input : public ReadState {
public:
    Input(std::string_view message, const Schema& schema, const ReadOptions& options)
        : ReadState(options, options.max_depth), m_begin(message.data()),
          m_end(message.data() + message.size()), m_unclaimed(message.size()),
          m_budget(least_budget + budget_per_byte * (message.size() + schema.bytes().size())),
          m_schema(schema) {}

    /// Reads the message's type. Returns where the value is.
    const char* read_root();
    /// The same, and reads its directory too.
    const char* start();
    /// Takes the end of the value, or null.
    void finish(const char* at);

    [[nodiscard]] const Node& root() const { return *m_root; }
    [[nodiscard]] bool has_masks() const { return m_has_masks; }
    [[nodiscard]] Extent extent_of(const Node& node) const {
        return node.extents[m_has_masks ? 1 : 0];
    }

    [[nodiscard]] std::size_t offset_of(const char* at) const {
        return static_cast<std::size_t>(at - m_begin);
    }
    [[nodiscard]] Place place_of(const char* at, const Node& node) const {
        return {offset_of(at), &node};
    }
    [[nodiscard]] bool has(const char* at, std::uint64_t size) const {
        return static_cast<std::size_t>(m_end - at) >= size;
    }

    const char* pass(const char* at, std::uint64_t size) {
        return has(at, size) ? at + size : fail_past_end(at);
    }

    [[gnu::always_inline]] const char* varint(const char* at, std::uint64_t& number) {
        if (at != m_end && static_cast<unsigned char>(*at) < 0x80) [[likely]] {
            number = static_cast<unsigned char>(*at);
            return at + 1;
        }
        return long_varint(at, number);
    }

    /// A varint that must be less than `bound`.
    const char* choice(const char* at, std::uint64_t bound, std::uint64_t& number) {
        const char* after = varint(at, number);
        return after == nullptr || number < bound ? after : fail_damaged(at, "a tag is unknown");
    }

    /// One byte, 0 or 1.
    const char* flag(const char* at, bool& is_set) {
        if (at == m_end || static_cast<unsigned char>(*at) > 1) [[unlikely]] {
            return at == m_end ? fail_past_end(at) : fail_damaged(at, "a flag is neither 0 nor 1");
        }
        is_set = *at == 1;
        return at + 1;
    }

    /// The number of things that follow, each of at least this size.
    [[gnu::always_inline]] const char* count(const char* at, std::uint64_t least_size,
                                             std::size_t& number) {
        std::uint64_t wide = 0;
        const char* after = varint(at, wide);
        if (after != nullptr &&
            (wide > largest_document ||
             !has(after, wide * std::min<std::uint64_t>(least_size, largest_document))))
            [[unlikely]] {
            return fail_past_end(at);
        }
        number = static_cast<std::size_t>(wide);
        return after;
    }

    [[gnu::always_inline]] const char* text(const char* at, std::string_view& bytes) {
        std::size_t size = 0;
        at = count(at, 1, size);
        if (at == nullptr) [[unlikely]] {
            return nullptr;
        }
        bytes = {at, size};
        return at + size;
    }

    [[gnu::always_inline]] const char* string(const char* at, std::string& value) {
        std::string_view bytes;
        at = text(at, bytes);
        if (at != nullptr) {
            replace_text(value, bytes);
        }
        return at;
    }

    /// Passes what stands before the elements of a list, an array or a tuple.
    const char* elements(const char* at, const Node& node, std::size_t& number);
    /// Passes what stands before a class's fields. The mask stays null if all of them follow.
    const char* fields(const char* at, const Node& node, const char*& mask);
    static bool is_present(const char* mask, std::size_t index) {
        return mask == nullptr ||
               (static_cast<unsigned char>(mask[index / 8]) >> index % 8 & 1U) != 0;
    }

    /// Returns where the object is, or if there is none, the pointer's end.
    const char* pointer(const char* at, PointerHead& head);
    /// The same for an object that is named and not shared, but gives only its number and its end.
    /// For anything else it is null, with no error.
    [[gnu::always_inline]] const char* named_object(const char* at, PointerHead& head) const {
        if (!has(at, 1) || *at != static_cast<char>(PointerTag::Object)) {
            return nullptr;
        }
        std::uint64_t number = 0;
        const char* length_at = load_varint(at + 1, m_end, number);
        if (length_at == nullptr || (number & 1U) == 0 || !has(length_at, sizeof(std::uint32_t))) {
            return nullptr;
        }
        const char* content = length_at + sizeof(std::uint32_t);
        const auto length = load_number<std::uint32_t>(length_at);
        if (!has(content, length)) {
            return nullptr;
        }
        head.number = number >> 1U;
        head.end = content + length;
        return content;
    }
    /// Takes the end of the pointer's object, or null.
    const char* end_pointer(const char* at, const PointerHead& head) {
        return at == nullptr || at == head.end ? at
                                               : fail_damaged(at, "an object is not of its length");
    }

    /// Whether another shared object follows the content of this one, at `at`. Takes null too.
    [[nodiscard]] static bool has_further_object(const char* at, const PointerHead& head) {
        return at != nullptr && head.id != 0 && at < head.end &&
               *at == static_cast<char>(PointerTag::SharedObject);
    }

    /// Where the pointer is that defines a shared object, or null.
    [[nodiscard]] const char* definition_of(std::uint64_t id) const {
        return id - first_id < m_definitions.size() ? m_begin + m_definitions[id - first_id]
                                                    : nullptr;
    }
    /// For such an object.
    static std::uint64_t id_in_json(std::uint64_t id) { return id - first_id + 1; }

    [[nodiscard]] bool has_link_ids() const { return !m_link_ids.empty(); }
    /// That of the object which starts here, if a link leads to it.
    [[nodiscard]] std::optional<std::uint64_t> link_id(const char* at, const Node& node) const {
        const auto found = m_link_ids.find({offset_of(at), node.name});
        return found != m_link_ids.end() ? std::optional(found->second) : std::nullopt;
    }

    /// A tree that is read again or kept must tell the directory's ids from those that it held as
    /// plain keys. One that is the user's Value shows them as JSON would.
    void show_ids_as_json(bool does) { m_shows_ids_as_json = does; }
    [[nodiscard]] std::uint64_t id_in_tree(std::uint64_t id) const {
        return m_shows_ids_as_json ? id_in_json(id) : id;
    }

    /// Goes one level deeper, if there is room for this many.
    bool enter(const char* at, const Node& node, std::size_t levels = 1) {
        if (m_depth_left < levels) [[unlikely]] {
            fail_too_deep(at, node);
            return false;
        }
        --m_depth_left;
        return true;
    }

    /// Takes null too.
    const char* leave(const char* at) {
        ++m_depth_left;
        return at;
    }

    /// Whether memory may be set aside for values of this many bytes before they are read. Lists
    /// within lists could otherwise each lay claim to all that remains.
    bool claim(std::uint64_t size) {
        const bool is_free = size <= m_unclaimed;
        m_unclaimed -= is_free ? size : 0;
        return is_free;
    }

    /// For the work and memory that a few bytes can ask much of, such as a field's name in a tree.
    bool spend(const char* at, std::uint64_t amount);

    // All of these return null.
    const char* fail(const char* at, const Node& node, ErrorCode code, std::string cause);
    const char* fail(const char* at, const Node& node, const Error& error);
    const char* fail_damaged(const char* at, std::string_view how);
    const char* fail_past_end(const char* at);

private:
    /// Far from the ids that people and the JSON writer give, and exact as a double.
    static constexpr std::uint64_t first_id = std::uint64_t{1} << 52U;
    static constexpr std::uint64_t least_budget = std::uint64_t{1} << 20U;
    static constexpr std::uint64_t budget_per_byte = 1024;

    const char* long_varint(const char* at, std::uint64_t& number);
    const char* object(const char* at, PointerHead& head);
    bool read_directory(const char* value);
    [[nodiscard]] std::uint64_t id_at(std::size_t offset) const;
    void fail_too_deep(const char* at, const Node& node);

    const char* m_begin;
    const char* m_end;
    std::uint64_t m_unclaimed;
    std::uint64_t m_budget;
    bool m_has_masks = false;
    bool m_has_directory = false;
    bool m_shows_ids_as_json = false;
    const Node* m_root = nullptr;
    const Schema& m_schema;

    /// It lies at m_end.
    std::size_t m_directory_size = 0;
    /// Its offsets in order. An object's id is its place here, from first_id.
    std::vector<std::uint32_t> m_definitions;
    /// By offset and class, since an object and its first field start together.
    std::map<std::pair<std::size_t, std::string_view>, std::uint64_t> m_link_ids;
};

} // namespace reflgen::detail::binary
