// The constant tables that describe a type. Their layout is private: a change to it needs a new
// REFLGEN_DETAIL_TABLE_VERSION.
#pragma once

#include <reflgen/detail/access.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/detail/property_struct.hpp>
#include <reflgen/detail/slice.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace reflgen {

class Context;
class Error;
class Value;
template <class T> class Result;

namespace detail {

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
    Boolean,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt8,
    UInt16,
    UInt32,
    UInt64,
    Char,
    Byte,
    Float,
    Double,
    Value,
    Extra,
    String,
    Enum,
    Class,
    Sequence,
    Set,
    Map,
    Tuple,
    Variant,
    Optional,
    Pointer,
    Adapter,
    Link,
};

struct TypeTable {
    Shape shape;
    const char* signature;
    std::size_t size;
    std::size_t alignment;
    /// Creates and destroys. It is one function, since each costs users time to compile. Null where
    /// the type has no destructor.
    void* (*manage)(Lifetime step, void* object);
    bool can_create;
    /// Whether it has no default value, and so comes from a Supply.
    bool is_supplied;
    const void* details;
    Image* image;
    /// The runtime's cache, and the only part that changes.
    TypeInfo* resolved = nullptr;

    [[nodiscard]] void* create() const { return manage(Lifetime::Create, nullptr); }
    void dispose(void* object) const { manage(Lifetime::Dispose, object); }
};

/// What the header says of a declaration.
struct Metadata {
    std::string_view name;
    std::string_view cpp_name = name;
    std::string_view doc{};
    Slice<Property> properties{};
};

/// Reaches a value that has no address: a bit-field, or a bit of a vector<bool>. It is at most
/// eight plain bytes.
struct Proxy {
    void (*get)(const void* holder, std::size_t index, void* value);
    /// Returns false, and changes nothing, if the value does not fit.
    bool (*set)(void* holder, std::size_t index, const void* value);
};

/// The words on an alias of a variant.
struct AliasTable {
    TableLink type;
    Slice<Property> words;
};

struct FieldTable {
    Metadata metadata;
    TableLink type;
    std::size_t offset = 0;
    /// Stands in for the offset where only a pointer to the member is known.
    void* (*locate)(void* object) = nullptr;
    const Proxy* proxy = nullptr;
    /// What files hold in place of its type.
    TableLink adapter = nullptr;
    /// Those that its type is declared with.
    Slice<AliasTable> aliases{};
    bool is_const = false;
};

struct BaseTable {
    TableLink type;
    void* (*upcast)(void* object);
    bool is_virtual = false;
};

/// How a method takes an argument or gives its result.
enum class Passing : std::uint8_t {
    /// By value or by const reference.
    Read,
    /// By reference, or by moving from it.
    Write,
    ConstPointer,
    Pointer,
};

struct ParameterTable {
    std::string_view name;
    /// Without the reference or the pointer. Text of any kind is a std::string.
    TableLink type;
    Passing passing;
};

struct Returned {
    void* object = nullptr;
    /// Whether the object is new, and not one that the method pointed at.
    bool is_owned = false;
    bool is_const = false;
    /// A new one, in place of an exception that was caught.
    Error* failure = nullptr;
};

struct MethodTable {
    Metadata metadata;
    /// `count` is at least `required`.
    Returned (*call)(void* object, void* const* arguments, std::size_t count);
    /// Null for void.
    TableLink result = nullptr;
    Slice<ParameterTable> parameters{};
    /// The parameters after these have defaults.
    std::size_t required = 0;
    bool is_const = false;
    bool is_static = false;
};

/// How a class is built from its data. The parameters are the names of fields.
struct ConstructorTable {
    Slice<std::string_view> parameters;
    /// The parameters after these have defaults.
    std::size_t required;
    /// Moves from the arguments, and returns a new object.
    Returned (*call)(void* const* arguments, std::size_t count);
    /// Moves a new object over an old one. Null if that can be filled field by field instead.
    void (*replace)(void* old, void* fresh) = nullptr;
    bool is_aggregate = false;
};

using Hook = Result<void> (*)(void* object, const Context& context);
using Migration = Result<void> (*)(Value& data, std::uint32_t version, const Context& context);

/// An object of a polymorphic class, as what it really is.
struct RealObject {
    void* object;
    const char* rtti_name;
};

/// What only code that sees the whole class can do, for pointers that may see just its name.
struct PointeeTable {
    bool is_polymorphic = false;
    /// These two are null without RTTI.
    RealObject (*real_object)(void* object) = nullptr;
    const char* (*rtti_name)() = nullptr;
    /// For a class with shared_from_this: makes a shared_ptr<void> own the object.
    void (*share)(void* object, void* owner) = nullptr;
};

struct ClassTable {
    Metadata metadata;
    /// A hash of the declaration, which tells two types of one name apart.
    std::uint64_t fingerprint = 0;
    Slice<BaseTable> bases{};
    Slice<FieldTable> fields{};
    Slice<MethodTable> methods{};
    Slice<Hook> before_save{};
    Slice<Hook> after_load{};
    Migration migrate = nullptr;
    const ConstructorTable* constructor = nullptr;
    PointeeTable as_pointee{};
};

struct EnumeratorTable {
    Metadata metadata;
    /// Sign-extended where the underlying type is signed.
    std::uint64_t bits;
};

struct EnumTable {
    Metadata metadata;
    std::uint64_t fingerprint;
    TableLink underlying;
    Slice<EnumeratorTable> enumerators{};
    /// Without a fixed underlying type, only values in the enumerators' bit range exist.
    bool has_fixed_type = true;
};

struct StringTable {
    std::string_view (*view)(const void* string);
    /// Returns false if the text does not fit.
    bool (*assign)(void* string, std::string_view text);
    /// In bytes, or 0 where there is no limit.
    std::size_t max_size = 0;
};

/// Called for each element in order. Returns false to stop.
using ElementVisitor = bool (*)(void* state, const void* element);

struct SequenceTable {
    TableLink element;
    std::size_t (*size)(const void* sequence);
    /// These two are null where the size is fixed.
    void (*resize)(void* sequence, std::size_t size) = nullptr;
    void* (*append)(void* sequence) = nullptr;
    /// Makes it this many default elements, and returns the first. Set where they lie side by side,
    /// unless the size is fixed.
    void* (*refill)(void* sequence, std::size_t size) = nullptr;
    std::size_t fixed_size = 0;
    /// Either this or the proxy is set.
    void* (*at)(void* sequence, std::size_t index) = nullptr;
    const Proxy* proxy = nullptr;
    /// Null where the elements lie side by side.
    bool (*for_each)(const void* sequence, ElementVisitor visit, void* state) = nullptr;
    /// Null where an element cannot be assigned.
    void (*move)(void* to, void* from) = nullptr;
    /// Whether the elements are known to lie in the sequence itself, and not on the heap.
    bool is_inline = false;
    /// Whether a reader may add elements ahead of need, and then remove those that it did not fill.
    bool grows_freely = false;
    /// Whether it is a std::vector itself, with the standard allocator.
    bool is_standard_vector = false;
};

/// Called with a temporary. Returns false to give up.
using TemporaryVisitor = bool (*)(void* state, void* temporary);
/// Returns false to stop. In a set, the key is the value too.
using EntryVisitor = bool (*)(void* state, const void* key, const void* value);

/// For sets too.
struct MapTable {
    TableLink key;
    /// Null for a set.
    TableLink mapped;
    bool is_ordered;
    bool allows_repeats;
    std::size_t (*size)(const void* map);
    /// Empties it, and may make room for this many entries.
    void (*clear)(void* map, std::size_t room);
    bool (*for_each)(const void* map, EntryVisitor visit, void* state);
    /// Visits a value-initialized key.
    bool (*with_key)(TemporaryVisitor visit, void* state);
    /// Moves from the key. Returns the new value, or null if the key was there.
    void* (*insert)(void* map, void* key);
    void* (*find)(void* map, const void* key);
    void (*erase)(void* map, const void* key);
    /// Whether it is a standard container with the standard comparison or hash.
    bool has_default_order;
    /// Whether an insertion leaves the other values where they are.
    bool has_stable_values;
    /// Null for a set, and where a value cannot be assigned.
    void (*move)(void* to, void* from) = nullptr;
};

/// An element of a tuple, or an alternative of a variant.
struct PartTable {
    TableLink type;
    void* (*get)(void* whole);
    /// For a variant.
    void (*emplace)(void* whole) = nullptr;
};

/// For tuples and variants.
struct PartsTable {
    Slice<PartTable> parts;
    /// For a variant: which alternative it holds, or more than any if an exception emptied it.
    std::size_t (*index)(const void* variant) = nullptr;
    /// Those of a class that derives from the variant.
    Slice<Property> words{};
};

struct OptionalTable {
    TableLink element;
    void* (*get)(void* optional);
    void* (*emplace)(void* optional);
    void (*reset)(void* optional);
    /// Whether it is a std::optional itself.
    bool is_standard = false;
};

/// How two pointers come to own one object.
enum class Sharing : std::uint8_t {
    Unshared,
    /// By copying one of the same type.
    Copy,
    /// The count is in the object, so resetting to its address does it.
    Intrusive,
    /// Through a std::shared_ptr<void>.
    Standard,
    Weak,
};

/// A Link has one too, with no functions.
struct PointerTable {
    /// Null for Object, which holds any type.
    TableLink pointee;
    Sharing sharing = Sharing::Unshared;
    bool is_to_const = false;
    void* (*get)(void* pointer) = nullptr;
    /// Takes an object from `create`, given as the pointee, and its type's name. Null empties the
    /// pointer, and is all that Standard and Weak ones are given.
    void (*reset)(void* pointer, void* object, std::string_view type_name) = nullptr;
    /// Set for Ptr and Object. Each starts with the pointee's address, and has an Owner here, which
    /// holds the object and knows its type.
    std::size_t owner_offset = 0;
    /// Set for a pointer that keeps the name that reset gave it.
    std::string_view (*type_name)(const void* pointer) = nullptr;
    /// Gives the pointer a share. `from` is a pointer of its type or a shared_ptr<void>.
    void (*share)(void* pointer, const void* from, void* object) = nullptr;
    /// Stores a share of a Standard or Weak pointer in a shared_ptr<void>.
    void (*lock)(const void* pointer, void* owner) = nullptr;
};

struct AdapterTable {
    TableLink saved;
    /// Converts the value and visits the result.
    Result<void> (*save)(const void* value, const Context&, TemporaryVisitor visit, void* state);
    /// Lets the visitor fill a temporary, and converts it unless the visitor gave up. Null for a
    /// getter with no setter.
    Result<void> (*load)(void* value, const Context&, TemporaryVisitor visit, void* state);
    /// These two are null unless the type has the operator.
    void (*copy)(void* to, const void* from) = nullptr;
    bool (*equal)(const void* left, const void* right) = nullptr;
    /// Set for the standard types that have a name of their own.
    std::string (*name)(const std::string& saved_name) = nullptr;
    /// Whether the functions are a getter and a setter, and the value is the object that has them.
    bool is_accessor = false;
    /// Whether `equal` may say no for two pointers to the same data.
    bool compares_addresses = false;
    bool loads_in_place = false;
};

/// The deleter of the shared objects that we make. Those that a deep chain of owners would free in
/// turn wait for the outermost, so that a document cannot overflow the stack as it goes.
REFLGEN_DETAIL_API void dispose_shared(void* (*manage)(Lifetime, void*), void* object);

/// The tables of numbers, std::string, Value and Extra, which the runtime holds.
REFLGEN_DETAIL_API TypeTable& builtin_table(Shape shape);
/// It takes the shape's number, since Clang would hide an instance for a value of a hidden enum.
template <int Which> REFLGEN_DETAIL_API TypeTable& builtin_table();

/// The runtime also holds those of the commonest containers, which users then need not compile.
template <class T> REFLGEN_DETAIL_API TypeTable& prebuilt_table();

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnon-template-friend"
#endif

/// Declares one plain function for each T, which a .gen.cpp defines. Unlike a specialization, it
/// may be used before that definition, as happens in a unity build. The linker prints its name when
/// a type was not generated.
template <class T> struct Tag {
    friend TypeTable& table_of_type_in_header_listed_for_reflgen(Tag);
};

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

} // namespace detail
} // namespace reflgen
