// What the runtime works out from a type's tables, once.
#pragma once

#include "base/name_index.hpp"
#include "base/number_parsing.hpp"

#include <reflgen/type.hpp>

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace reflgen::detail {

/// A smart pointer's deleter, for an object from TypeTable::create.
struct Disposer {
    decltype(TypeTable::manage) manage;

    void operator()(void* object) const { manage(Lifetime::Dispose, object); }
};

/// The way from an object to one of its bases or fields.
struct Route {
    /// Where a virtual base lies depends on the object, so that step is a call.
    struct VirtualStep {
        std::size_t offset;
        void* (*upcast)(void*);
    };

    std::vector<VirtualStep> virtual_steps;
    std::size_t offset = 0;

    [[nodiscard]] void* follow(const void* object) const {
        auto* at = static_cast<char*>(const_cast<void*>(object));
        for (const VirtualStep& step : virtual_steps) {
            at = static_cast<char*>(step.upcast(at + step.offset));
        }
        return at + offset;
    }

    [[nodiscard]] Route then(const Route& next) const {
        Route whole = *this;
        for (const VirtualStep& step : next.virtual_steps) {
            whole.virtual_steps.push_back(
                {std::exchange(whole.offset, 0) + step.offset, step.upcast});
        }
        whole.offset += next.offset;
        return whole;
    }
};

/// When a format with no schema leaves a field out.
enum class Omit : std::uint8_t { Never, Empty, Default };

struct FieldInfo {
    const FieldTable* table;
    const TypeInfo* type;
    const TypeInfo* owner;
    /// The class whose list this is in, where the route starts.
    const TypeInfo* holder;
    /// For a bit-field, it ends at the owner.
    Route route;
    bool is_required;
    bool is_transient;
    /// A const member, or a getter with no setter.
    bool is_const;
    Omit omit;
    /// Its place among those of the holder's constructor.
    std::optional<std::size_t> parameter{};
    /// The Flatten fields that it lies within.
    std::vector<const Field*> groups{};
    /// Among its class's `fields()`, where a filter may look it up by its address.
    const Field* declared = nullptr;

    [[nodiscard]] bool has_fixed_offset() const {
        return route.virtual_steps.empty() && table->proxy == nullptr;
    }
    [[nodiscard]] Field make_view() const;
};

/// Plain fields that lie side by side, or else one field of any kind.
struct FieldRun {
    std::span<const FieldInfo> fields;
    std::size_t offset;
    /// 0 unless they are plain.
    std::size_t size;
    /// Set for any other that is just a value of this type at that offset.
    const TypeInfo* type;
};

struct Ancestor {
    const TypeInfo* type;
    Route route;
};

struct EnumeratorInfo {
    std::string_view name;
    std::uint64_t bits;

    [[nodiscard]] Enumerator make_view(const Metadata& metadata) const {
        return {metadata, static_cast<std::int64_t>(bits)};
    }
};

struct MethodInfo {
    const MethodTable* table;
    const TypeInfo* owner;

    [[nodiscard]] Method make_view() const { return {table->metadata, *this}; }
};

struct HookInfo {
    Hook call;
    Route route;
    /// It belongs to the class of a Flatten field.
    bool is_flattened = false;
};

/// How files say which type an object or a variant's value has. By default, with "$typeName".
struct Tagging {
    std::string_view key;
    /// Empty where the tag stands among the object's own keys.
    std::string_view content;
    bool is_untagged = false;

    bool operator==(const Tagging&) const = default;
};

/// The words that change what a type's values look like in files.
struct Spelling {
    Tagging tagging;
    bool is_as_number = false;
    bool is_as_array = false;
    /// For an optional<Value> that is left out when it is empty, so that null can be a value.
    bool keeps_null = false;

    bool operator==(const Spelling&) const = default;
};

inline constexpr std::string_view version_key = "$version";
inline constexpr std::string_view base_version_prefix = "$version:";

/// The Version of a class, or of one of its bases.
struct VersionInfo {
    /// "$version", or for a base, "$version:game::Base".
    std::string key;
    const TypeInfo* owner;
    std::uint32_t number;
    Migration migrate;
};

/// What a format derives from a type. It goes when the type does.
class FormatCache {
public:
    struct Entry {
        Entry() = default;
        Entry(const Entry&) = delete;
        Entry& operator=(const Entry&) = delete;
        virtual ~Entry() = default;
    };

    FormatCache() = default;
    FormatCache(const FormatCache&) = delete;
    FormatCache& operator=(const FormatCache&) = delete;
    ~FormatCache() { delete m_entry.load(); }

    [[nodiscard]] const Entry* get() const { return m_entry.load(std::memory_order_acquire); }
    void publish(const Entry* owned) { m_entry.store(owned, std::memory_order_release); }

private:
    std::atomic<const Entry*> m_entry = nullptr;
};

/// Comes before Type among TypeInfo's bases, since Type keeps a view of the name.
struct StoredName {
    std::string stored_name;
};

/// Never changes once resolve has returned it, its caches aside. A field whose words change its
/// type's spelling has a TypeInfo of its own, with the same table and id.
struct TypeInfo final : StoredName, Type {
    explicit TypeInfo(TypeTable& source);

    TypeTable& table;
    Shape shape;
    /// Equal for one C++ type, in whichever library its table lies.
    std::uint64_t id;
    const TypeInfo* element_type = nullptr;
    /// For sets too, where it is the element.
    const TypeInfo* key_type = nullptr;
    std::vector<const Type*> part_types;
    /// Whether it is a pointer whose object can be of another type than its pointee.
    bool is_polymorphic = false;
    /// Of a duration whose count is a number.
    std::string_view unit;
    Spelling spelling;
    /// Whether it is a field's own, and not the one that its table leads to.
    bool is_respelled = false;
    /// What a tag says for this type.
    std::string_view tag_value;
    /// Whether to copy it is to copy its bytes, and the same bytes mean the same value.
    bool is_plain = false;
    /// Whether it is a std::vector that starts with the addresses of its two ends.
    bool shows_ends = false;
    /// Whether it is such a vector, and can be made from its elements' bytes.
    bool takes_bytes = false;
    bool is_std_string = false;
    /// For a std::optional that starts with its value: where the flag after that lies. Else 0.
    std::size_t flag_offset = 0;

    // Classes
    std::vector<const Type*> direct_bases;
    std::vector<Ancestor> ancestors;
    /// The fields as C++ has them, for reflection.
    std::vector<FieldInfo> declared_infos;
    std::vector<Field> declared_views;
    NameIndex<std::uint32_t> declared_members;
    std::vector<FieldRun> declared_runs;
    /// The fields as files have them: flattened, and with their adapters.
    std::vector<FieldInfo> field_infos;
    std::vector<Field> field_views;
    bool has_stored_fields = false;
    /// Whether any has OmitEmpty or OmitDefault.
    bool omits = false;
    /// The position of the one that has Key.
    std::optional<std::size_t> key_field;
    const ConstructorTable* constructor = nullptr;
    /// Among declared_infos.
    std::vector<const FieldInfo*> parameters;
    std::vector<MethodInfo> method_infos;
    std::vector<Method> method_views;
    std::vector<HookInfo> before_save;
    std::vector<HookInfo> after_load;
    std::optional<Route> extra;
    /// Those above 0, bases' first.
    std::vector<VersionInfo> versions;
    /// Positions of fields or of enumerators, by name and alias.
    NameIndex<std::uint32_t> members;

    // Enums
    std::vector<EnumeratorInfo> enumerators;
    std::vector<Enumerator> enumerator_views;
    std::optional<EnumeratorInfo> fallback;
    IntegerRange range{};
    bool is_flags = false;

    mutable FormatCache json;
    mutable FormatCache binary;
    TypeInfo* next_in_image = nullptr;

    template <class Table> [[nodiscard]] const Table& details() const {
        return *static_cast<const Table*>(table.details);
    }

    /// An object of this type, seen as `wanted`. Null unless that is this type or a base of it.
    [[nodiscard]] void* cast(void* object, const TypeInfo& wanted) const {
        if (id == wanted.id) {
            return object;
        }
        for (const Ancestor& ancestor : ancestors) {
            if (ancestor.type->id == wanted.id) {
                return ancestor.route.follow(object);
            }
        }
        return nullptr;
    }
};

inline Field FieldInfo::make_view() const {
    return {table->metadata, *this, *type, has_fixed_offset() && !is_const ? holder : nullptr,
            route.offset};
}

inline const TypeInfo& info_of(const Type& type) { return static_cast<const TypeInfo&>(type); }

inline bool is_accessor(const TypeInfo& type) {
    return type.shape == Shape::Adapter && type.details<AdapterTable>().is_accessor;
}

/// Whether a read may fill it in an object that exists. For a const member that is an argument,
/// that is as if the member were constructed anew.
inline bool is_writable(const FieldInfo& field) {
    return !field.is_const || (field.parameter && !is_accessor(*field.type));
}

/// That of its getter, if it has one.
inline const TypeInfo& value_type(const FieldInfo& field) {
    return is_accessor(*field.type) ? *field.type->element_type : *field.type;
}

const TypeInfo& resolve_first_time(TypeTable& table);

inline const TypeInfo& info_of(TypeTable& table) {
    const TypeInfo* known = std::atomic_ref(table.resolved).load(std::memory_order_acquire);
    return known != nullptr ? *known : resolve_first_time(table);
}

/// Runs them in order, until one fails.
Result<void> run_hooks(const std::vector<HookInfo>& hooks, const void* object,
                       const Context& context, bool with_flattened = true);

/// Counts a library's registrations. With the last one go the TypeInfos of all its tables.
void retain_image(Image& image, Slice<AliasTable> aliases);
/// Returns whether it was the last.
bool release_image(Image& image);

} // namespace reflgen::detail
