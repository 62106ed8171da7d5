#include "reflect/defaults.hpp"

#include "reflect/copy.hpp"
#include "reflect/equal.hpp"
#include "reflect/links.hpp"
#include "reflect/stored_kind.hpp"
#include "reflect/visit.hpp"

#include <algorithm>

namespace reflgen::detail {
namespace {

bool can_be_empty(const TypeInfo& type) {
    switch (type.shape) {
    case Shape::Adapter: return can_be_empty(*type.element_type);
    case Shape::Sequence: return type.details<SequenceTable>().resize != nullptr;
    case Shape::Value:
    case Shape::String:
    case Shape::Set:
    case Shape::Map:
    case Shape::Optional:
    case Shape::Link:
    case Shape::Pointer: return true;
    default: return false;
    }
}

/// For a type that can be.
bool is_empty_value(const TypeInfo& type, const void* value, const Context& context) {
    bool is_empty = false;
    switch (type.shape) {
    case Shape::Value: return static_cast<const Value*>(value)->kind() == Value::Kind::Null;
    case Shape::String: return type.details<StringTable>().view(value).empty();
    case Shape::Sequence: return type.details<SequenceTable>().size(value) == 0;
    case Shape::Optional: return optional_value(type, value) == nullptr;
    case Shape::Link: return load_link(value) == nullptr;
    case Shape::Pointer:
        return pointee_of(type, value).object == nullptr &&
               unknown_pointee_of(type, value) == nullptr;
    case Shape::Adapter:
        return with_saved(type, value, context,
                          [&](void* saved) {
                              return is_empty = is_empty_value(*type.element_type, saved, context);
                          }) &&
               is_empty;
    default: return type.details<MapTable>().size(value) == 0;
    }
}

/// Null if its constructor fails.
void* with_default_arguments(const TypeInfo& type) {
    std::vector<Owned> owned;
    std::vector<void*> arguments;
    for (const FieldInfo* parameter : type.parameters) {
        const TypeTable& table = parameter->type->table;
        arguments.push_back(owned.emplace_back(table.create(), Disposer{table.manage}).get());
    }
    const Returned returned = type.constructor->call(arguments.data(), arguments.size());
    const std::unique_ptr<Error> failure{returned.failure};
    return failure ? nullptr : returned.object;
}

bool is_at(const Baseline& baseline, const FieldInfo& field, const void* object,
           const Context& context) {
    return baseline.kind == Baseline::Kind::Given &&
           std::ranges::all_of(baseline.objects, [&](const void* initial) {
               ProxyBuffer one;
               ProxyBuffer other;
               return is_same_data(*field.type, field_value(field, object, one),
                                   field_value(field, initial, other), context);
           });
}

} // namespace

Result<void> make_empty(const TypeInfo& type, void* value, const Context& context) {
    switch (type.shape) {
    case Shape::Value: *static_cast<Value*>(value) = nullptr; break;
    case Shape::String: type.details<StringTable>().assign(value, ""); break;
    case Shape::Sequence: type.details<SequenceTable>().resize(value, 0); break;
    case Shape::Optional: type.details<OptionalTable>().reset(value); break;
    case Shape::Link: store_link(value, nullptr); break;
    case Shape::Pointer: clear_pointer(type, value); break;
    case Shape::Adapter:
        return load_saved(type, value, context, [&](void* saved) {
            return make_empty(*type.element_type, saved, context).has_value();
        });
    default: type.details<MapTable>().clear(value, 0);
    }
    return {};
}

bool may_be_omitted(const FieldInfo& field) {
    return field.omit == Omit::Default || (field.omit == Omit::Empty && can_be_empty(*field.type));
}

Baseline Defaults::of(const TypeInfo& type) {
    const auto is_plain = [](const FieldInfo* parameter) {
        return parameter->type->table.can_create;
    };
    // An aggregate's initializers hold whatever its arguments are.
    const bool is_aggregate = type.constructor != nullptr && type.constructor->is_aggregate &&
                              std::ranges::all_of(type.parameters, is_plain);
    if (!type.table.can_create && !is_aggregate) {
        return {Baseline::Kind::Unknown};
    }
    std::array<Owned, 2>& objects = m_objects[&type];
    for (Owned& object : objects) {
        if (!object) {
            object =
                Owned(type.table.can_create ? type.table.create() : with_default_arguments(type),
                      {type.table.manage});
        }
        if (!object) {
            return {Baseline::Kind::Unknown};
        }
    }
    return {Baseline::Kind::Given, {objects[0].get(), objects[1].get()}};
}

bool Defaults::is_empty(const FieldInfo& field, const void* object) const {
    ProxyBuffer buffer;
    return can_be_empty(*field.type) &&
           is_empty_value(*field.type, field_value(field, object, buffer), m_context);
}

bool Defaults::is_restored(const FieldInfo& field) {
    if (!may_be_omitted(field)) {
        return false;
    }
    const Baseline own = field.parameter ? Baseline{Baseline::Kind::Unknown} : of(*field.holder);
    return field.omit == Omit::Default
               ? is_at(own, field, own.objects[0], m_context)
               : own.kind == Baseline::Kind::Unknown || is_empty(field, own.objects[0]);
}

bool Defaults::is_omitted(const FieldInfo& field, const void* object) {
    if (field.omit == Omit::Default) {
        return is_at(of(*field.holder), field, object, m_context);
    }
    return field.omit == Omit::Empty && is_empty(field, object) && is_restored(field);
}

Result<void> Defaults::restore(const FieldInfo& field, void* object) {
    if ((field.omit == Omit::Empty ? is_empty(field, object) : is_omitted(field, object)) ||
        !is_restored(field)) {
        return {};
    }
    return field.omit == Omit::Empty
               ? make_empty(*field.type, field.route.follow(object), m_context)
               : copy_field(field, object, of(*field.holder).objects[0], m_context);
}

// A constructor may work out any field from its arguments.
Baseline Defaults::resolved(const FieldInfo& field, const Baseline& baseline) {
    if (field.holder->constructor != nullptr) {
        return {Baseline::Kind::Unknown};
    }
    return baseline.kind == Baseline::Kind::OwnDefault ? of(*field.holder) : baseline;
}

bool Defaults::is_implied(const FieldInfo& field, const void* object, const Baseline& baseline) {
    return !field.is_required && !is_accessor(*field.type) && !is_restored(field) &&
           is_at(resolved(field, baseline), field, object, m_context);
}

Baseline Defaults::within(const FieldInfo& field, const Baseline& baseline) {
    using enum StoredKind;
    const StoredKind kind = stored_kind(*field.type);
    if (kind == List || kind == Set || kind == Map || kind == Pairs ||
        field.type->shape < Shape::Class) {
        return {};
    }
    const Baseline outer = resolved(field, baseline);
    if (outer.kind == Baseline::Kind::Unknown || field.table->proxy != nullptr) {
        return {Baseline::Kind::Unknown};
    }
    const Baseline inner{
        outer.kind, {field.route.follow(outer.objects[0]), field.route.follow(outer.objects[1])}};
    if (kind == Class) {
        return inner;
    }
    // A read fills what the default holds, so that must be no different from a new value.
    const Baseline fresh = of(*field.type);
    const bool is_fresh = fresh.kind == Baseline::Kind::Given &&
                          is_same_data(*field.type, inner.objects[0], fresh.objects[0], m_context);
    return {is_fresh ? Baseline::Kind::OwnDefault : Baseline::Kind::Unknown};
}

} // namespace reflgen::detail
