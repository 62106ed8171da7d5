#pragma once

#include "codec/read_state.hpp"
#include "reflect/pointers.hpp"

#include <reflgen/registry.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::detail {

/// Gives one pointer the object that a document asks for.
class PointerFiller {
public:
    PointerFiller(ReadState& read, const TypeInfo& type, void* pointer)
        : m_read(read), m_mark(read.mark()), m_type(type), m_base(type.element_type),
          m_table(type.details<PointerTable>()), m_pointer(pointer),
          m_registry(read.options().registry) {}

    /// Null unless the name means one type that is the pointee or derives from it.
    [[nodiscard]] const TypeInfo* find_type(std::string_view name) const;

    /// For a pointee that has a Tag. The error's code is UnknownType if no class has the value.
    [[nodiscard]] Result<const TypeInfo*> find_tagged(std::string_view value) const;
    /// The tag's key, or "$typeName".
    [[nodiscard]] std::string_view naming_key() const;

    /// The object to read into, which lives at least as long as this filler.
    Result<void*> object_to_fill(const TypeInfo& type);

    /// The same for the definition of a shared object. Null if that was filled already.
    Result<void*> define(SharedObjects& objects, std::uint64_t id, const TypeInfo& type);

    Result<void> refer(SharedObjects& objects, std::uint64_t id);

    /// After the object that one of those gave is read. Passes on the cursor after it, or null.
    template <class Cursor> Cursor finish(Cursor after) {
        if (after != nullptr) {
            m_read.close_pointer(m_type, m_pointer, m_defined, m_mark);
        }
        return after;
    }

    /// A weak pointer gets `outside` instead, if that is an object which it can hold.
    void clear(const Shared& outside = {});

    /// Whether a class that derives from the pointee has the key, and the pointee does not.
    [[nodiscard]] bool is_key_of_subtype(std::string_view key) const;

    /// Why find_type failed, unless it is because there is no such type at all.
    [[nodiscard]] Result<void> check_is_unknown(std::string_view name) const;
    [[nodiscard]] std::string unknown_type(std::string_view name, bool is_kept) const;
    [[nodiscard]] Error name_is_missing() const;

private:
    [[nodiscard]] Result<void> check_can_hold_new(const TypeInfo& type) const;
    Result<const TypeInfo*> type_of_definition(SharedObjects& objects, std::uint64_t id) const;
    Result<void> build_early(SharedObjects& objects, std::uint64_t id, const TypeInfo& type);
    [[nodiscard]] std::vector<const Type*> tagged_types() const;
    [[nodiscard]] std::vector<std::string_view> derived_names(std::string_view like) const;
    [[nodiscard]] std::string expected_types() const;

    ReadState& m_read;
    ReadState::Mark m_mark;
    std::optional<std::uint64_t> m_defined;
    const TypeInfo& m_type;
    const TypeInfo* m_base;
    const PointerTable& m_table;
    void* m_pointer;
    const Registry* m_registry;
    /// An object that stands in a weak pointer's place lives while it is read.
    Shared m_weakly_held;
};

} // namespace reflgen::detail
