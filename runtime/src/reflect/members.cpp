#include "reflect/members.hpp"

#include "reflect/integers.hpp"
#include "reflect/spelling.hpp"

#include <algorithm>
#include <bit>
#include <new>

namespace reflgen::detail {
namespace {

/// How far `step` moves a pointer. It must not read the object, since there is none.
std::size_t fixed_offset(const TypeTable& table, void* (*step)(void*)) {
    const std::align_val_t alignment{table.alignment};
    void* storage = ::operator new(table.size, alignment);
    const auto offset = static_cast<char*>(step(storage)) - static_cast<char*>(storage);
    ::operator delete(storage, alignment);
    return static_cast<std::size_t>(offset);
}

Omit omit_of(const Metadata& field, const TypeInfo& owner) {
    const auto has = [&](std::string_view word) {
        return !has_word(field, "Required") && (has_word(field, word) || owner.property(word));
    };
    if (has("OmitDefault")) {
        return Omit::Default;
    }
    return has("OmitEmpty") ? Omit::Empty : Omit::Never;
}

void find_parameters(TypeInfo& type) {
    for (const std::string_view name : type.constructor->parameters) {
        FieldInfo& field = type.declared_infos[*type.declared_members.find(name)];
        field.parameter = type.parameters.size();
        // Only the constructor knows any other default that it has.
        if (field.omit == Omit::Default || *field.parameter >= type.constructor->required) {
            field.omit = Omit::Never;
        }
        type.parameters.push_back(&field);
    }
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
        if (part.property("Tag")) {
            m_type.spelling.tagging = tagging_of(part.properties());
        }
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
        const bool has_no_setter =
            is_accessor(*type) && type->details<AdapterTable>().load == nullptr;
        if (table.adapter != nullptr) {
            m_look_up(table.adapter());
        }
        index_names(m_type.declared_members, table.metadata, m_type.declared_infos.size());
        m_type.declared_infos.push_back(
            {&table, type, &owner, &m_type, std::move(route), has_word(table.metadata, "Required"),
             has_word(table.metadata, "Transient"), table.is_const || has_no_setter,
             omit_of(table.metadata, owner)});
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

void index_names(NameIndex<std::uint32_t>& index, const Metadata& metadata, std::size_t position) {
    index.insert(metadata.name, static_cast<std::uint32_t>(position));
    for (const Property& property : metadata.properties) {
        if (property.name == "Alias") {
            index.insert(property.value, static_cast<std::uint32_t>(position));
        }
    }
}

void resolve_class(TypeInfo& type, const InfoLookup& look_up) {
    Flattener(type, look_up).add(type, {});
    type.spelling.is_as_array = type.property("AsArray").has_value();
    type.constructor = type.details<ClassTable>().constructor;
    if (type.constructor != nullptr) {
        find_parameters(type);
    }
    for (const FieldInfo& field : type.declared_infos) {
        type.declared_views.push_back(field.make_view());
    }
    for (const MethodInfo& method : type.method_infos) {
        type.method_views.push_back(method.make_view());
    }
}

Result<void> run_hooks(const std::vector<HookInfo>& hooks, const void* object,
                       const Context& context, bool with_flattened) {
    for (const HookInfo& hook : hooks) {
        if (hook.is_flattened && !with_flattened) {
            continue;
        }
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
        index_names(type.members, enumerator.metadata, type.enumerators.size());
        type.enumerators.push_back({enumerator.metadata.name, load_integer(stored_as, &stored)});
        type.enumerator_views.push_back(type.enumerators.back().make_view(enumerator.metadata));
        if (has_word(enumerator.metadata, "Fallback")) {
            type.fallback = type.enumerators.back();
        }
    }
    type.spelling.is_as_number = has_word(table.metadata, "AsNumber");
    type.is_flags = has_word(table.metadata, "Flags");
    type.range = range_of(stored_as);
    if (!table.has_fixed_type) {
        type.range = bit_range(type);
    }
}

} // namespace reflgen::detail
