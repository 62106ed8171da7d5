#pragma once

#include "binary/encoding.hpp"
#include "binary/write_plan.hpp"
#include "codec/write_state.hpp"

#include <reflgen/options.hpp>
#include <reflgen/result.hpp>

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace reflgen::detail::binary {

/// The caller's string or vector of bytes.
class Output {
public:
    template <class Bytes>
        requires requires { typename Bytes::value_type; }
    explicit Output(Bytes& bytes)
        : m_bytes(&bytes), m_size(bytes.size()),
          m_resize([](void* self, std::size_t least, std::size_t most) {
              Bytes& typed = *static_cast<Bytes*>(self);
              typed.resize(least <= typed.capacity() ? std::min(most, typed.capacity()) : most);
              return std::span(reinterpret_cast<char*>(typed.data()), typed.size());
          }) {}

    /// To the larger size, unless only the smaller one needs no more memory.
    std::span<char> resize(std::size_t least, std::size_t most) {
        return m_resize(m_bytes, least, most);
    }
    std::span<char> resize(std::size_t size) { return resize(size, size); }
    [[nodiscard]] std::size_t first_size() const { return m_size; }

private:
    void* m_bytes;
    std::size_t m_size;
    std::span<char> (*m_resize)(void* bytes, std::size_t least, std::size_t most);
};

/// Gives each type its number in the schema.
class TypeNumbers {
public:
    static constexpr std::uint32_t none = 0xFFFF'FFFF;

    /// `none` if the schema is closed, and lacks the type.
    virtual std::uint32_t number_of(const WritePlan& plan) = 0;

protected:
    TypeNumbers() = default;
    ~TypeNumbers() = default;
};

/// One write. Growing moves the bytes, so only the position that a function returns is valid.
class Writer : public WriteState<char*> {
public:
    Writer(Output output, TypeNumbers& numbers, const WriteOptions& options, bool sorts,
           Passes& passes, bool has_transient = false);

    /// Writes the value as a message, from this offset on. Returns the end.
    char* write_message(std::size_t offset, const WritePlan& plan, const void* value);
    /// Takes the end of all that was written, or null.
    Result<std::span<char>> finish(const char* at);

    /// The oldest version of the format that has all that was written.
    [[nodiscard]] std::uint32_t version() const {
        return m_has_further_objects || has_link_ids() ? 2 : 1;
    }
    /// Whether each class says which of its fields follow.
    [[nodiscard]] bool has_masks() const { return m_has_masks; }
    /// Whether each object must be looked at by itself. Nothing that holds one is then a copy.
    [[nodiscard]] bool goes_by_field() const { return m_has_masks || has_link_ids(); }
    /// Plans leave those fields out, so classes then have masks, and go field by field.
    [[nodiscard]] bool has_transient() const { return m_has_transient; }

    [[nodiscard]] std::size_t offset_of(const char* at) const {
        return static_cast<std::size_t>(at - m_begin);
    }
    [[nodiscard]] char* at_offset(std::size_t offset) const { return m_begin + offset; }

    char* room(char* at, std::size_t size) {
        return static_cast<std::size_t>(m_limit - at) >= size ? at : grow(at, size);
    }

    // These make their own room, and pass on a null position.

    [[gnu::always_inline]] char* bytes(char* at, std::string_view run) {
        at = at != nullptr ? room(at, run.size()) : nullptr;
        if (at == nullptr) [[unlikely]] {
            return nullptr;
        }
        copy_run(at, run.data(), run.size());
        return at + run.size();
    }

    [[gnu::always_inline]] char* varint(char* at, std::uint64_t number) {
        at = at != nullptr ? room(at, longest_varint) : nullptr;
        return at != nullptr ? store_varint(at, number) : nullptr;
    }

    template <class Tag> char* tag(char* at, Tag which) {
        return varint(at, static_cast<std::uint8_t>(which));
    }

    [[gnu::always_inline]] char* text(char* at, std::string_view run) {
        return bytes(varint(at, run.size()), run);
    }

    /// What stands before a pointer's object, up to its length, for which it makes room.
    char* object_head(char* at, const WritePlan& plan, bool is_named) {
        auto& all_known = m_known ? *m_known : m_known.emplace();
        KnownType& known = all_known[plan.type.id % all_known.size()];
        if (known.plan != &plan) [[unlikely]] {
            known = {&plan, m_numbers.number_of(plan)};
        }
        at =
            known.number != TypeNumbers::none ? room(at, longest_varint) : fail_not_in_schema(plan);
        if (at == nullptr) [[unlikely]] {
            return nullptr;
        }
        *at = static_cast<char>(PointerTag::Object);
        return store_varint(at + 1, std::uint64_t{known.number} << 1U | (is_named ? 1U : 0U));
    }

    /// For the object that starts here.
    void add_link_id(const char* at, const WritePlan& plan, std::uint64_t id) {
        m_link_ids.push_back({offset_of(at), m_numbers.number_of(plan), id});
    }

    // What a PointerSink has.

    char* null(char* at) { return tag(at, PointerTag::Null); }
    char* string(char* at, std::string_view run) { return text(at, run); }
    char* reference(char* at, WrittenObjects::Target& target, bool is_owner) {
        m_has_further_objects = m_has_further_objects || is_owner;
        return varint(tag(at, is_owner ? PointerTag::OwningReference : PointerTag::Reference),
                      objects().refer_to(target));
    }
    char* object(char* at, const TypeInfo& type, const void* value, bool is_named);
    char* untyped_object(char* at, const std::string* name, const Value& content);

    auto encoder(const TypeInfo& type) {
        return [this, &plan = write_plan_for(type)](char* at, const void* value) {
            return plan.write(*this, at, plan, value);
        };
    }

    template <class Write> static char* element(char* at, Write write) { return write(at); }

    template <class Write> char* define(char* at, WrittenObjects::Target& target, Write write) {
        target.begin = offset_of(at);
        return write(at);
    }

    template <class Write>
    char* append_objects(char* at, WrittenObjects::Target& target, Write write) {
        m_has_further_objects = true;
        std::uint64_t type = 0;
        const std::size_t size_at = offset_of(load_varint(at_offset(target.begin + 1), at, type));
        return end_record(write(at), size_at);
    }

    /// Stores a record's size, at this offset.
    char* end_record(char* at, std::size_t size_at) const {
        if (at != nullptr) {
            store_number(at_offset(size_at), static_cast<std::uint32_t>(offset_of(at) - size_at -
                                                                        sizeof(std::uint32_t)));
        }
        return at;
    }

private:
    struct KnownType {
        const WritePlan* plan;
        std::uint32_t number;
    };

    struct LinkId {
        std::size_t offset;
        std::uint32_t number;
        std::uint64_t id;
    };

    char* fail_not_in_schema(const WritePlan& plan);
    char* grow(const char* at, std::size_t size);
    char* write_directory(char* at, std::size_t message_offset);
    void view(std::span<char> all);

    Output m_output;
    char* m_begin = nullptr;
    char* m_limit = nullptr;
    std::size_t m_max_bytes;
    TypeNumbers& m_numbers;
    bool m_has_transient;
    bool m_has_masks;
    bool m_has_further_objects = false;
    std::vector<LinkId> m_link_ids;
    /// Spares most pointers the search for their type's number.
    std::optional<std::array<KnownType, 64>> m_known;
};

} // namespace reflgen::detail::binary
