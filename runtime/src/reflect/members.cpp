#include "reflect/members.hpp"

#include "reflect/integers.hpp"

#include <algorithm>
#include <bit>
#include <new>

namespace reflgen::detail {
namespace {

bool has_word(const Metadata& metadata, std::string_view word) {
    return find_property(metadata.properties, word).has_value();
}

void index_names(TypeInfo& type, const Metadata& metadata, std::size_t position) {
    const auto index = static_cast<std::uint32_t>(position);
    type.members.insert(metadata.name, index);
    for (const Property& property : metadata.properties) {
        if (property.name == "Alias") {
            type.members.insert(property.value, index);
        }
    }
}

/// How far `step` moves a pointer. It must not read the object, since there is none.
std::size_t fixed_offset(const TypeTable& table, void* (*step)(void*)) {
    const std::align_val_t alignment{table.alignment};
    void* storage = ::operator new(table.size, alignment);
    const auto offset = static_cast<char*>(step(storage)) - static_cast<char*>(storage);
    ::operator delete(storage, alignment);
    return static_cast<std::size_t>(offset);
}

/// Gathers the bases and fields of a whole hierarchy into its most derived class.
class Flattener {
public:
    Flattener(TypeInfo& type, const InfoLookup& look_up) : m_type(type), m_look_up(look_up) {}

    void add(const TypeInfo& part, const Route& route) {
        const auto& table = part.details<ClassTable>();
        for (const BaseTable& base : table.bases) {
            add_base(part, base, route);
        }
        for (const FieldTable& field : table.fields) {
            add_field(part, field, route);
        }
        for (const MethodTable& method : table.methods) {
            m_type.method_infos.push_back({&method, &part});
        }
        for (const Hook hook : table.before_save) {
            m_type.before_save.push_back({hook, route});
        }
        for (const Hook hook : table.after_load) {
            m_type.after_load.push_back({hook, route});
        }
        add_version(part);
    }

private:
    void add_version(const TypeInfo& part) {
        const std::uint64_t number =
            parse_whole_number(part.property("Version").value_or(""), range_of<std::uint32_t>())
                .value_or(0);
        if (number == 0 || std::ranges::count(m_type.versions, &part, &VersionInfo::owner) != 0) {
            return;
        }
        m_type.versions.push_back(
            {&part == &m_type ? std::string(version_key)
                              : std::string(base_version_prefix).append(part.name()),
             &part, static_cast<std::uint32_t>(number), part.details<ClassTable>().migrate});
    }

    void add_base(const TypeInfo& derived, const BaseTable& table, Route route) {
        const TypeInfo* base = m_look_up(table.type());
        if (&derived == &m_type) {
            m_type.direct_bases.push_back(base);
        }
        if (table.is_virtual) {
            if (std::ranges::count(m_virtual_bases, base->id) != 0) {
                return;
            }
            m_virtual_bases.push_back(base->id);
            route.virtual_steps.push_back({std::exchange(route.offset, 0), table.upcast});
        } else {
            route.offset += fixed_offset(derived.table, table.upcast);
        }
        m_type.ancestors.push_back({base, route});
        add(*base, route);
    }

    void add_field(const TypeInfo& owner, const FieldTable& table, Route route) {
        route.offset +=
            table.locate != nullptr ? fixed_offset(owner.table, table.locate) : table.offset;
        const TypeInfo* type = m_look_up(table.type());
        if (type->shape == Shape::Extra) {
            m_type.extra = std::move(route);
            return;
        }
        index_names(m_type, table.metadata, m_type.field_infos.size());
        m_type.field_infos.push_back(
            {&table, type, &owner, &m_type, std::move(route), has_word(table.metadata, "Required"),
             has_word(table.metadata, "Transient"), has_word(table.metadata, "AsNumber")});
    }

    TypeInfo& m_type;
    const InfoLookup& m_look_up;
    std::vector<std::uint64_t> m_virtual_bases;
};

/// The values of the smallest bit-field that holds all the enumerators.
IntegerRange bit_range(const TypeInfo& type) {
    std::uint64_t used_bits = 0;
    bool has_negative = false;
    for (const EnumeratorInfo& enumerator : type.enumerators) {
        const bool is_negative =
            type.range.min < 0 && static_cast<std::int64_t>(enumerator.bits) < 0;
        has_negative = has_negative || is_negative;
        used_bits |= is_negative ? ~enumerator.bits : enumerator.bits;
    }
    const std::uint64_t max = used_bits == 0 ? 0 : ~std::uint64_t{0} >> std::countl_zero(used_bits);
    return {has_negative ? static_cast<std::int64_t>(~max) : 0, max};
}

} // namespace

void resolve_class(TypeInfo& type, const InfoLookup& look_up) {
    Flattener(type, look_up).add(type, {});
    for (const FieldInfo& field : type.field_infos) {
        type.field_views.push_back(field.make_view());
    }
    for (const MethodInfo& method : type.method_infos) {
        type.method_views.push_back(method.make_view());
    }
}

Result<void> run_hooks(const std::vector<HookInfo>& hooks, const void* object,
                       const Context& context) {
    for (const HookInfo& hook : hooks) {
        if (Result<void> ran = hook.call(hook.route.follow(object), context); !ran) {
            return ran;
        }
    }
    return {};
}

void resolve_enum(TypeInfo& type) {
    const auto& table = type.details<EnumTable>();
    const Shape stored_as = type.element_type->shape;
    for (const EnumeratorTable& enumerator : table.enumerators) {
        // As it will be loaded, which differs where char is unsigned.
        std::uint64_t stored = 0;
        store_integer(stored_as, &stored, enumerator.bits);
        index_names(type, enumerator.metadata, type.enumerators.size());
        type.enumerators.push_back({enumerator.metadata.name, load_integer(stored_as, &stored)});
        type.enumerator_views.push_back(type.enumerators.back().make_view(enumerator.metadata));
        if (has_word(enumerator.metadata, "Fallback")) {
            type.fallback = type.enumerators.back();
        }
    }
    type.is_flags = has_word(table.metadata, "Flags");
    type.range = range_of(stored_as);
    if (!table.has_fixed_type) {
        type.range = bit_range(type);
    }
}

} // namespace reflgen::detail
