// The constant tables that describe a type. Their layout is private: a change to it needs a new
// REFLGEN_DETAIL_TABLE_VERSION.
#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/property.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace reflgen {

class Context;
template <class T> class Result;

namespace detail {

class Owner;
struct TypeInfo;
struct TypeTable;

/// Tables name each other by function, which needs no set-up order and crosses DLLs.
using TableLink = TypeTable& (*)();

/// One per program or shared library: what the runtime must let go of when that is unloaded.
struct Image {
    TypeInfo* resolved = nullptr;
    std::size_t registrations = 0;
};

REFLGEN_DETAIL_LOCAL inline constinit Image this_image;

/// How a type is saved. It also says which table below is the type's `details`.
enum class Shape : std::uint8_t {
    Opaque,
    Bool,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt8,
    UInt16,
    UInt32,
    UInt64,
    Char,
    Float,
    Double,
    Value,
    Extra,
    String,
    Enum,
    Class,
    Sequence,
    Optional,
    Pointer,
    Adapter,
};

struct TypeTable {
    Shape shape;
    const char* signature;
    std::size_t size;
    std::size_t alignment;
    /// Null where the type has no default constructor, or no destructor.
    void* (*create)();
    void (*dispose)(void* object);
    const void* details;
    Image* image;
    /// The runtime's cache, and the only part that changes.
    TypeInfo* resolved = nullptr;
};

/// What the header says of a declaration.
struct Notes {
    std::string_view name;
    std::string_view cpp_name = name;
    std::string_view doc{};
    std::span<const Property> properties{};
};

struct FieldTable {
    Notes notes;
    TableLink type;
    std::size_t offset = 0;
    /// Stands in for the offset where only a pointer to the member is known.
    void* (*locate)(void* object) = nullptr;
};

struct BaseTable {
    TableLink type;
    void* (*upcast)(void* object);
    bool is_virtual = false;
};

struct ClassTable {
    Notes notes;
    /// A hash of the declaration, which tells two types of one name apart.
    std::uint64_t fingerprint = 0;
    std::span<const BaseTable> bases{};
    std::span<const FieldTable> fields{};
};

struct EnumeratorTable {
    Notes notes;
    /// Sign-extended where the underlying type is signed.
    std::uint64_t bits;
};

struct EnumTable {
    Notes notes;
    std::uint64_t fingerprint;
    TableLink underlying;
    std::span<const EnumeratorTable> enumerators{};
    /// Without a fixed underlying type, only values in the enumerators' bit range exist.
    bool has_fixed_type = true;
};

struct StringTable {
    std::string_view (*view)(const void* string);
    void (*assign)(void* string, std::string_view text);
};

/// Called for each element in order. Returns false to stop.
using ElementVisitor = bool (*)(void* state, const void* element);

struct SequenceTable {
    TableLink element;
    std::size_t (*size)(const void* sequence);
    void (*resize)(void* sequence, std::size_t size);
    void* (*append)(void* sequence);
    void* (*at)(void* sequence, std::size_t index);
    /// Null where the elements lie side by side.
    bool (*for_each)(const void* sequence, ElementVisitor visit, void* state);
};

struct OptionalTable {
    TableLink element;
    void* (*get)(void* optional);
    void* (*emplace)(void* optional);
    void (*reset)(void* optional);
};

struct PointerTable {
    /// Null for Object, which holds any type.
    TableLink pointee;
    /// Whether the object can be of another type than the pointee.
    bool is_polymorphic;
    void* (*get)(void* pointer);
    /// Takes an object from `create`, given as the pointee. Null empties the pointer.
    void (*reset)(void* pointer, void* object);
    /// Set for Ptr and Object, whose Owner holds the object and knows its type.
    Owner& (*owner)(void* pointer) = nullptr;
};

/// Called with a temporary of the saved type. Returns false to give up.
using SavedVisitor = bool (*)(void* state, void* saved);

struct AdapterTable {
    TableLink saved;
    /// Converts the value and visits the result.
    Result<void> (*save)(const void* value, const Context&, SavedVisitor visit, void* state);
    /// Lets the visitor fill a temporary, and converts it unless the visitor gave up.
    Result<void> (*load)(void* value, const Context&, SavedVisitor visit, void* state);
};

/// The tables of numbers, std::string, Value and Extra, which the runtime holds.
REFLGEN_DETAIL_API TypeTable& builtin_table(Shape shape);

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnon-template-friend"
#endif

/// Declares one plain function for each T, which a .gen.cpp defines. Unlike a specialization, it
/// may be used before that definition, as happens in a unity build. The linker prints its name when
/// a type was not generated.
template <class T> struct Tag {
    friend TypeTable& table_generated_by_reflgen_add(Tag);
};

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

} // namespace detail
} // namespace reflgen
