// The tables' callbacks, for lambdas. Each lambda returns false to stop.
#pragma once

#include "reflect/layout.hpp"
#include "reflect/supply.hpp"

#include <array>
#include <cstddef>
#include <cstring>

namespace reflgen::detail {

/// Room for the value behind a Proxy.
struct ProxyBuffer {
    alignas(8) std::array<std::byte, 8> bytes{};

    void* data() { return bytes.data(); }
};

/// A plain function that calls the lambda whose address is its first argument.
template <class Visit, class... Arguments> bool call_lambda(void* visit, Arguments... arguments) {
    return (*static_cast<Visit*>(visit))(arguments...);
}

/// visit(const void* element). `count` is the sequence's size.
template <class Visit>
bool for_each_element(const TypeInfo& type, const void* sequence, std::size_t count, Visit visit) {
    const auto& table = type.details<SequenceTable>();
    if (table.for_each != nullptr) {
        return table.for_each(sequence, &call_lambda<Visit, const void*>, &visit);
    }
    const std::size_t stride = type.element_type->table.size;
    const auto* element =
        count > 0 ? static_cast<const char*>(table.at(const_cast<void*>(sequence), 0)) : nullptr;
    for (std::size_t index = 0; index < count; ++index, element += stride) {
        if (!visit(static_cast<const void*>(element))) {
            return false;
        }
    }
    return true;
}

template <class Visit>
bool for_each_element(const TypeInfo& type, const void* sequence, Visit visit) {
    return for_each_element(type, sequence, type.details<SequenceTable>().size(sequence), visit);
}

/// visit(const void* key, const void* value)
template <class Visit> bool for_each_entry(const TypeInfo& type, const void* map, Visit visit) {
    return type.details<MapTable>().for_each(map, &call_lambda<Visit, const void*, const void*>,
                                             &visit);
}

/// visit(void* key)
template <class Visit> bool with_key(const TypeInfo& type, Visit visit) {
    return type.details<MapTable>().with_key(&call_lambda<Visit, void*>, &visit);
}

/// Calls `fill` with a fresh key, and inserts that. Returns the new value, or null.
template <class Fill> void* insert_key(const TypeInfo& type, void* map, Fill fill) {
    if (type.key_type->table.is_supplied) [[unlikely]] {
        const Owned key = fill_owned(*type.key_type, fill);
        return key ? type.details<MapTable>().insert(map, key.get()) : nullptr;
    }
    if (type.key_type->is_std_string) {
        std::string key;
        return fill(&key) ? type.details<MapTable>().insert(map, &key) : nullptr;
    }
    void* inserted = nullptr;
    with_key(type, [&](void* key) {
        inserted = fill(key) ? type.details<MapTable>().insert(map, key) : nullptr;
        return true;
    });
    return inserted;
}

inline bool is_aligned(const TypeInfo& type, const void* value) {
    return (reinterpret_cast<std::uintptr_t>(value) & (type.table.alignment - 1)) == 0;
}

/// A value at an address that its own functions can take: for a member of a packed struct, a copy.
class Aligned {
public:
    Aligned(const TypeInfo& type, const void* value) : m_value(const_cast<void*>(value)) {
        if (!is_aligned(type, value)) [[unlikely]] {
            m_size = type.table.size;
            std::size_t room = m_size + type.table.alignment;
            m_copy = std::make_unique<std::byte[]>(room);
            void* start = m_copy.get();
            m_value =
                std::memcpy(std::align(type.table.alignment, m_size, start, room), value, m_size);
        }
    }

    [[nodiscard]] void* get() const { return m_value; }

    void store(void* original) const {
        if (m_copy) {
            std::memcpy(original, m_value, m_size);
        }
    }

private:
    void* m_value;
    std::size_t m_size = 0;
    std::unique_ptr<std::byte[]> m_copy;
};

/// visit(void* saved), which reads it.
template <class Visit>
Result<void> with_saved(const TypeInfo& adapter, const void* value, const Context& context,
                        Visit visit) {
    return adapter.details<AdapterTable>().save(Aligned(adapter, value).get(), context,
                                                &call_lambda<Visit, void*>, &visit);
}

/// visit(void* saved), which fills it.
template <class Visit>
Result<void> load_saved(const TypeInfo& adapter, void* value, const Context& context, Visit visit) {
    const Aligned aligned(adapter, value);
    Result<void> loaded = adapter.details<AdapterTable>().load(aligned.get(), context,
                                                               &call_lambda<Visit, void*>, &visit);
    aligned.store(value);
    return loaded;
}

/// The address of a field, or for a bit-field, of a copy in the buffer.
inline const void* field_value(const FieldInfo& field, const void* object, ProxyBuffer& buffer) {
    void* place = field.route.follow(object);
    if (field.table->proxy == nullptr) {
        return place;
    }
    field.table->proxy->get(place, 0, buffer.data());
    return buffer.data();
}

/// visit(const void*), with the field's value as its value_type.
template <class Visit>
Result<void> with_field(const FieldInfo& field, const void* object, const Context& context,
                        Visit visit) {
    ProxyBuffer buffer;
    const void* value = field_value(field, object, buffer);
    if (is_accessor(*field.type)) {
        return with_saved(*field.type, value, context, [&](void* got) { return visit(got); });
    }
    visit(value);
    return {};
}

/// An element of a tuple, or the alternative that a variant holds.
inline void* part_of(const TypeInfo& type, const void* whole, std::size_t index) {
    return type.details<PartsTable>().parts[index].get(const_cast<void*>(whole));
}

/// For a sequence with no proxy, in which finding each element by its index could take a walk.
inline std::vector<void*> element_addresses(const TypeInfo& type, const void* sequence) {
    std::vector<void*> addresses;
    for_each_element(type, sequence, [&](const void* element) {
        return addresses.emplace_back(const_cast<void*>(element)) != nullptr;
    });
    return addresses;
}

/// visit(const TypeInfo&, void*) for each value that lies right within this one, and has an
/// address. Keys are left out, since they must not change, and so are pointers' objects.
template <class Visit> void for_each_part(const TypeInfo& type, void* value, Visit visit) {
    const auto visit_element = [&](const void* element) {
        visit(*type.element_type, const_cast<void*>(element));
        return true;
    };
    // Numbers, strings and enums have no parts, and there may be millions.
    const bool has_parts = type.element_type != nullptr && type.element_type->shape >= Shape::Class;
    if (type.shape == Shape::Class) {
        for (const FieldInfo& field : type.declared_infos) {
            if (field.table->proxy == nullptr) {
                visit(*field.type, field.route.follow(value));
            }
        }
    } else if (type.shape == Shape::Sequence && has_parts) {
        for_each_element(type, value, visit_element);
    } else if (type.shape == Shape::Map && has_parts) {
        for_each_entry(type, value,
                       [&](const void* /*key*/, const void* held) { return visit_element(held); });
    } else if (type.shape == Shape::Optional) {
        if (const void* held = optional_value(type, value)) {
            visit_element(held);
        }
    }
    for (std::size_t index = 0; index < type.part_types.size(); ++index) {
        if (type.shape == Shape::Tuple || type.details<PartsTable>().index(value) == index) {
            visit(info_of(*type.part_types[index]), part_of(type, value, index));
        }
    }
}

// For fill_made. These leave a value that is there already, so that its absent fields stay as they
// are.

inline void* alternative_to_fill(const TypeInfo& type, void* variant, std::size_t index) {
    const auto& table = type.details<PartsTable>();
    if (table.index(variant) != index || info_of(*type.part_types[index]).table.is_supplied) {
        table.parts[index].emplace(variant);
    }
    return part_of(type, variant, index);
}

inline void* optional_to_fill(const TypeInfo& type, void* optional) {
    const auto& table = type.details<OptionalTable>();
    void* held = optional_value(type, optional);
    return held != nullptr && !type.element_type->table.is_supplied ? held
                                                                    : table.emplace(optional);
}

} // namespace reflgen::detail
