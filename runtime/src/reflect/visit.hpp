// The tables' callbacks, for lambdas. Each lambda returns false to stop.
#pragma once

#include "reflect/type_info.hpp"

#include <array>
#include <cstddef>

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

/// visit(const void* element)
template <class Visit>
bool for_each_element(const TypeInfo& type, const void* sequence, Visit visit) {
    const auto& table = type.details<SequenceTable>();
    if (table.for_each != nullptr) {
        return table.for_each(sequence, &call_lambda<Visit, const void*>, &visit);
    }
    const std::size_t count = table.size(sequence);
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

/// visit(const void* key, const void* value)
template <class Visit> bool for_each_entry(const TypeInfo& type, const void* map, Visit visit) {
    return type.details<MapTable>().for_each(map, &call_lambda<Visit, const void*, const void*>,
                                             &visit);
}

/// visit(void* key)
template <class Visit> bool with_key(const TypeInfo& type, Visit visit) {
    return type.details<MapTable>().with_key(&call_lambda<Visit, void*>, &visit);
}

/// visit(void* saved), which reads it.
template <class Visit>
Result<void> with_saved(const TypeInfo& adapter, const void* value, const Context& context,
                        Visit visit) {
    return adapter.details<AdapterTable>().save(value, context, &call_lambda<Visit, void*>, &visit);
}

/// visit(void* saved), which fills it.
template <class Visit>
Result<void> load_saved(const TypeInfo& adapter, void* value, const Context& context, Visit visit) {
    return adapter.details<AdapterTable>().load(value, context, &call_lambda<Visit, void*>, &visit);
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

/// An element of a tuple, or the alternative that a variant holds.
inline void* part_of(const TypeInfo& type, const void* whole, std::size_t index) {
    return type.details<PartsTable>().parts[index].get(const_cast<void*>(whole));
}

} // namespace reflgen::detail
