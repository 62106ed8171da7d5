#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/detail/table_of.hpp>
#include <reflgen/property.hpp>
#include <reflgen/result.hpp>
#include <reflgen/std/all.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

namespace reflgen {

class Object;
class Type;

namespace detail {

struct FieldInfo;

/// Works out, once, all that follows from a table.
REFLGEN_DETAIL_API const Type& resolve(TypeTable& table);

} // namespace detail

/// Later releases may add kinds.
enum class Kind {
    Opaque, ///< Has no annotation and no traits: it can be held, and not looked into.
    Bool,
    Integer,
    Float,
    String,
    Enum,
    Class,
    Sequence,
    Optional,
    Pointer, ///< Ptr, Object, or a type with PointerTraits.
    Adapter, ///< Saved as its element type.
    Value,
};

/// What a declaration's comment and annotation say.
class REFLGEN_DETAIL_API Declaration {
public:
    /// The name in files.
    [[nodiscard]] std::string_view name() const { return m_notes.name; }
    [[nodiscard]] std::string_view cpp_name() const { return m_notes.cpp_name; }
    [[nodiscard]] std::string_view doc() const { return m_notes.doc; }

    /// In the order written.
    [[nodiscard]] std::span<const Property> properties() const { return m_notes.properties; }

    /// The value of the first property of this name.
    [[nodiscard]] std::optional<std::string_view> property(std::string_view name) const {
        return detail::find_property(m_notes.properties, name);
    }

protected:
    explicit Declaration(const detail::Notes& notes) : m_notes(notes) {}

private:
    detail::Notes m_notes;
};

class REFLGEN_DETAIL_API Field : public Declaration {
public:
    [[nodiscard]] const Type& type() const;
    /// The class that declares it, which may be a base of the one it was found in.
    [[nodiscard]] const Type& owner() const;

private:
    friend struct detail::FieldInfo;
    Field(const detail::Notes& notes, const detail::FieldInfo& info)
        : Declaration(notes), m_info(&info) {}

    const detail::FieldInfo* m_info;
};

/// Lives until the program or library that holds its tables is unloaded. Each library has its own
/// Type for such as vector<int>, so compare with ==, not by address.
class REFLGEN_DETAIL_API Type : public Declaration {
public:
    Type(const Type&) = delete;
    Type& operator=(const Type&) = delete;

    [[nodiscard]] Kind kind() const;
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::size_t alignment() const;

    /// The direct bases that are reflected.
    [[nodiscard]] std::span<const Type* const> bases() const;
    /// Whether this is `other`, or derives from it.
    [[nodiscard]] bool is_a(const Type& other) const;

    /// Bases' fields first. An Extra member is not among them.
    [[nodiscard]] std::span<const Field> fields() const;
    /// By name, alias or C++ name. Null if there is none.
    [[nodiscard]] const Field* find_field(std::string_view name) const;

    /// What a container holds, a pointer points at, an adapter saves or an enum is stored in.
    /// Otherwise null.
    [[nodiscard]] const Type* element() const;

    /// A value-initialized object. Needs <reflgen/object.hpp>.
    [[nodiscard]] Result<Object> create() const;

    bool operator==(const Type& other) const;

protected:
    explicit Type(const detail::Notes& notes) : Declaration(notes) {}
    ~Type() = default;
};

template <class T> const Type& type_of() {
    return detail::resolve(detail::table_of<std::remove_cvref_t<T>>());
}

} // namespace reflgen
