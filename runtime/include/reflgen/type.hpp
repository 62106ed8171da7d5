#pragma once

#include <reflgen/context.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/detail/table_of.hpp>
#include <reflgen/property.hpp>
#include <reflgen/result.hpp>
#include <reflgen/std/all.hpp>
#include <reflgen/traits.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace reflgen {

class Object;
class Ref;
class Type;

namespace detail {

struct FieldInfo;
struct EnumeratorInfo;
struct MethodInfo;

/// Works out, once, all that follows from a table.
REFLGEN_DETAIL_API const Type& resolve(TypeTable& table);

} // namespace detail

/// Later releases may add kinds.
enum class Kind {
    Opaque, ///< Has no annotation and no traits: it can be held, and not looked into.
    Boolean,
    Integer,
    Float,
    String,
    Enum,
    Class,
    Sequence,
    Array, ///< A sequence of fixed size.
    Set,
    Map,
    Tuple,
    Variant,
    Optional,
    Pointer, ///< Ptr, Object, or a type with PointerTraits.
    Adapter, ///< Saved as its element type.
    Value,
    Link, ///< A raw pointer to an object that something else in the document owns.
};

/// What a declaration's comment and annotation say.
class REFLGEN_DETAIL_API Declaration {
public:
    /// The name in files.
    [[nodiscard]] std::string_view name() const { return m_metadata.name; }
    [[nodiscard]] std::string_view cpp_name() const { return m_metadata.cpp_name; }
    [[nodiscard]] std::string_view doc() const { return m_metadata.doc; }

    /// In the order written.
    [[nodiscard]] std::span<const Property> properties() const { return m_metadata.properties; }

    /// The value of the first property of this name.
    [[nodiscard]] std::optional<std::string_view> property(std::string_view name) const {
        return detail::find_property(m_metadata.properties, name);
    }

protected:
    explicit Declaration(const detail::Metadata& metadata) : m_metadata(metadata) {}

private:
    detail::Metadata m_metadata;
};

class REFLGEN_DETAIL_API Field : public Declaration {
public:
    [[nodiscard]] const Type& type() const;
    /// The class that declares it, which may be a base of the one it was found in.
    [[nodiscard]] const Type& owner() const;

private:
    friend class Ref;
    friend struct detail::FieldInfo;
    Field(const detail::Metadata& metadata, const detail::FieldInfo& info, const Type& type,
          const Type* plain_holder, std::size_t offset)
        : Declaration(metadata), m_info(&info), m_plain_holder(plain_holder), m_type(&type),
          m_offset(offset) {}

    const detail::FieldInfo* m_info;
    /// The class in which it is just a value of this type at this offset, or null.
    const Type* m_plain_holder;
    const Type* m_type;
    std::size_t m_offset;
};

class REFLGEN_DETAIL_API Enumerator : public Declaration {
public:
    /// An unsigned value past the range wraps around.
    [[nodiscard]] std::int64_t value() const { return m_value; }

private:
    friend struct detail::EnumeratorInfo;
    Enumerator(const detail::Metadata& metadata, std::int64_t value)
        : Declaration(metadata), m_value(value) {}

    std::int64_t m_value;
};

struct Parameter {
    /// Empty if the declaration gives none.
    std::string_view name;
    /// Without reference or pointer. It is string for string_view and const char*.
    const Type* type;
    /// Whether the method may change the argument, or move from it.
    bool is_mutable;
    bool has_default;
};

/// Calling one needs <reflgen/call.hpp>.
class REFLGEN_DETAIL_API Method : public Declaration {
public:
    [[nodiscard]] const Type& owner() const;
    /// Null for void.
    [[nodiscard]] const Type* result() const;
    [[nodiscard]] std::vector<Parameter> parameters() const;
    [[nodiscard]] bool is_const() const;
    [[nodiscard]] bool is_static() const;

    /// A static method needs no object. The Object is empty for void and for a null pointer.
    [[nodiscard]] Result<Object> invoke(const Ref* object, std::span<const Ref> arguments) const;

private:
    friend struct detail::MethodInfo;
    Method(const detail::Metadata& metadata, const detail::MethodInfo& info)
        : Declaration(metadata), m_info(&info) {}

    const detail::MethodInfo* m_info;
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

    /// Whether a value of this type can be an `other`, or have one anywhere within it.
    [[nodiscard]] bool may_hold(const Type& other) const;

    /// Whether it is a pointer whose object others may have too.
    [[nodiscard]] bool is_shared() const;
    /// Whether it is an adapter with a `start`, which may change its value before all is loaded.
    [[nodiscard]] bool loads_in_place() const;

    /// The types in the global registry that derive from it, sorted by name.
    [[nodiscard]] std::vector<const Type*> descendants() const;

    /// Bases' fields first. An Extra member is not among them.
    [[nodiscard]] std::span<const Field> fields() const;
    /// By name, alias or C++ name, and else within a Flatten field. Null if there is none.
    [[nodiscard]] const Field* find_field(std::string_view name) const;

    /// Bases' methods first. Overloads are separate methods of one name.
    [[nodiscard]] std::span<const Method> methods() const;
    [[nodiscard]] std::span<const Enumerator> enumerators() const;

    /// A map's key type. Otherwise null.
    [[nodiscard]] const Type* key() const;
    /// A tuple's elements, or a variant's alternatives.
    [[nodiscard]] std::span<const Type* const> parts() const;

    /// What a container holds, a pointer points at, an adapter saves or an enum is stored in.
    /// Otherwise null.
    [[nodiscard]] const Type* element() const;

    /// A value-initialized object. Needs <reflgen/object.hpp>.
    [[nodiscard]] Result<Object> create() const;

    /// The same for an annotated class, in the caller's memory, which must have its size and
    /// alignment. Needs <reflgen/ref.hpp>.
    [[nodiscard]] Result<Ref> create_at(void* memory) const;
    /// Ends the life of an object from create_at.
    void destroy_at(void* object) const;

    /// Calls a static method, as Ref::call does. Needs <reflgen/call.hpp>.
    template <class... Arguments>
    Result<Object> call(std::string_view name, Arguments&&... arguments) const;
    [[nodiscard]] Result<Object> invoke(std::string_view name,
                                        std::span<const Ref> arguments) const;

    bool operator==(const Type& other) const;

protected:
    Type(const detail::Metadata& metadata, detail::Shape shape)
        : Declaration(metadata), m_shape(shape) {}
    ~Type() = default;

private:
    friend class Ref;
    detail::Shape m_shape;
};

template <class T> const Type& type_of() {
    static_assert(!detail::Linking<std::remove_cvref_t<T>>,
                  "reflgen does not support this type: pass the object, and not a pointer to it");
    return detail::resolve(detail::table_of<std::remove_cvref_t<T>>());
}

} // namespace reflgen
