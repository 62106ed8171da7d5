// A Ref's value and fields, and what a pointer, a link, an optional or a variant holds.
#include "reflect/convert.hpp"
#include "reflect/links.hpp"
#include "reflect/ref_access.hpp"

#include <algorithm>

namespace reflgen {

using namespace detail;

namespace {

[[gnu::noinline]] Result<Ref> follow_route(const Ref& whole, const void* holder,
                                           const FieldInfo& field) {
    if (holder == nullptr) {
        return is_not(whole.type(), "a " + std::string(field.holder->name()));
    }
    return RefAccess::part(field.is_const ? Ref(holder, whole.type()) : whole,
                           field.route.follow(holder), *field.type, field.table->proxy);
}

bool is_standard_shared(const TypeInfo& type) {
    return type.shape == Shape::Pointer && type.details<PointerTable>().lock != nullptr;
}

} // namespace

void* Ref::cast(const Type& wanted) const {
    const TypeInfo& type = info_of(*m_type);
    return m_proxy == nullptr && m_data != nullptr && is_aligned(type, m_data)
               ? type.cast(m_data, info_of(wanted))
               : nullptr;
}

Result<void> Ref::assign(const Ref& from, const Context& context) const {
    if (m_is_const) {
        return is_read_only();
    }
    const TypeInfo& type = info_of(*m_type);
    if (from.has_value() && !conversion_cost(type, info_of(from.type()))) {
        const Result<Ref> held = from.value();
        return held ? assign(*held, context) : held.error();
    }
    ProxyBuffer target;
    ProxyBuffer source;
    const Result<void> converted =
        convert(type, RefAccess::load(*this, target), info_of(from.type()),
                RefAccess::load(from, source), context);
    return converted ? RefAccess::store(*this, target) : converted;
}

Result<Ref> Ref::other_field(const Field& field) const {
    const FieldInfo& info = *field.m_info;
    return follow_route(
        *this, m_data != nullptr ? info_of(*m_type).cast(m_data, *info.holder) : nullptr, info);
}

bool Ref::has_value() const {
    const TypeInfo& type = info_of(*m_type);
    switch (type.shape) {
    case Shape::Optional: return type.details<OptionalTable>().get(m_data) != nullptr;
    case Shape::Pointer: return type.details<PointerTable>().get(m_data) != nullptr;
    case Shape::Link: return load_link(m_data) != nullptr;
    case Shape::Variant: return type.details<PartsTable>().index(m_data) < type.part_types.size();
    default: return false;
    }
}

Result<Ref> Ref::value() const {
    const TypeInfo& type = info_of(*m_type);
    if (type.shape != Shape::Optional && type.shape != Shape::Pointer &&
        type.shape != Shape::Link && type.shape != Shape::Variant) {
        return is_not(type, "a pointer, an optional or a variant");
    }
    if (!has_value()) {
        return Error(ErrorCode::Empty, "the " + std::string(type.name()) + " is empty");
    }
    if (type.shape == Shape::Optional) {
        return RefAccess::part(*this, type.details<OptionalTable>().get(m_data),
                               *type.element_type);
    }
    if (type.shape == Shape::Variant) {
        const std::size_t index = type.details<PartsTable>().index(m_data);
        return RefAccess::part(*this, part_of(type, m_data, index),
                               info_of(*type.part_types[index]));
    }
    const Pointee held =
        type.shape == Shape::Link ? linked_object(type, m_data) : pointee_of(type, m_data);
    if (held.type == nullptr) {
        return not_reflected(type, m_data);
    }
    const bool is_const_pointee = type.details<PointerTable>().is_to_const;
    return is_const_pointee ? Ref(static_cast<const void*>(held.object), *held.type)
                            : RefAccess::part(*this, held.object, *held.type);
}

Result<Ref> Ref::emplace(const Type& wanted) const {
    if (m_is_const) {
        return is_read_only();
    }
    const TypeInfo& type = info_of(*m_type);
    const auto alternative =
        std::ranges::find_if(type.part_types, [&](const Type* part) { return *part == wanted; });
    if (info_of(wanted).table.is_supplied && type.shape != Shape::Pointer) {
        return Error(ErrorCode::NotCreatable, cannot_create(wanted));
    }
    if (type.shape == Shape::Optional && *type.element_type == wanted) {
        type.details<OptionalTable>().emplace(m_data);
    } else if (type.shape == Shape::Variant && alternative != type.part_types.end()) {
        type.details<PartsTable>()
            .parts[static_cast<std::size_t>(alternative - type.part_types.begin())]
            .emplace(m_data);
    } else if (type.shape != Shape::Pointer || sharing_of(type) == Sharing::Weak ||
               !can_point_at(type, info_of(wanted))) {
        return Error(ErrorCode::WrongType,
                     std::string(type.name()) + " cannot own a " + std::string(wanted.name()));
    } else if (!info_of(wanted).table.can_create) {
        return Error(ErrorCode::NotCreatable, cannot_create(wanted));
    } else {
        return Ref(emplace_pointee(type, m_data, info_of(wanted)), wanted);
    }
    return value();
}

bool Ref::can_emplace(const Type& wanted) const {
    const TypeInfo& type = info_of(*m_type);
    if (m_is_const || info_of(wanted).table.is_supplied) {
        return false;
    }
    switch (type.shape) {
    case Shape::Optional: return *type.element_type == wanted;
    case Shape::Variant:
        return std::ranges::any_of(type.part_types,
                                   [&](const Type* part) { return *part == wanted; });
    case Shape::Pointer:
        return sharing_of(type) != Sharing::Weak && can_point_at(type, info_of(wanted)) &&
               info_of(wanted).table.can_create;
    default: return false;
    }
}

Result<void> Ref::point_at(Ref object, const std::shared_ptr<void>& owner) const {
    const TypeInfo& type = info_of(*m_type);
    if (type.shape != Shape::Link && !(is_standard_shared(type) && owner)) {
        return is_not(type, owner ? "a link, a shared_ptr or a weak_ptr" : "a link");
    }
    if (m_is_const || (object.is_const() && !type.details<PointerTable>().is_to_const)) {
        return is_read_only();
    }
    void* base = object.cast(*type.element_type);
    if (base == nullptr) {
        return is_not(object.type(), "a " + std::string(type.element_type->name()));
    }
    if (type.shape == Shape::Link) {
        store_link(m_data, base);
    } else {
        type.details<PointerTable>().share(m_data, &owner, base);
    }
    return {};
}

std::shared_ptr<void> Ref::owner() const {
    const TypeInfo& type = info_of(*m_type);
    std::shared_ptr<void> share;
    if (is_standard_shared(type)) {
        type.details<PointerTable>().lock(m_data, &share);
    }
    return share;
}

Object Object::view_of(Ref value) {
    return Object(
        Owner({RefAccess::address(value), false, value.is_const()}, info_of(value.type()).table));
}

const Value* Ref::unknown() const {
    const TypeInfo& type = info_of(*m_type);
    return type.shape == Shape::Pointer ? unknown_pointee_of(type, m_data) : nullptr;
}

Result<void> Ref::clear() const {
    if (m_is_const) {
        return is_read_only();
    }
    const TypeInfo& type = info_of(*m_type);
    switch (type.shape) {
    case Shape::Optional: type.details<OptionalTable>().reset(m_data); return {};
    case Shape::Link: store_link(m_data, nullptr); return {};
    case Shape::Pointer: clear_pointer(type, m_data); return {};
    case Shape::Set:
    case Shape::Map: type.details<MapTable>().clear(m_data, 0); return {};
    case Shape::Sequence: return resize(0);
    default: return is_not(type, "a kind that can be empty");
    }
}

} // namespace reflgen
