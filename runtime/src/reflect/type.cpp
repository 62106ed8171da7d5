#include "reflect/integers.hpp"
#include "reflect/pointers.hpp"
#include "reflect/type_info.hpp"

#include <reflgen/object.hpp>
#include <reflgen/registry.hpp>
#include <reflgen/type.hpp>

#include <algorithm>

namespace reflgen {

using detail::info_of;
using detail::Shape;

const Type& Field::type() const { return value_type(*m_info); }
const Type& Field::owner() const { return *m_info->owner; }

Kind Type::kind() const {
    const Shape shape = info_of(*this).shape;
    switch (shape) {
    case Shape::Boolean: return Kind::Boolean;
    case Shape::Float:
    case Shape::Double: return Kind::Float;
    case Shape::Value: return Kind::Value;
    case Shape::String: return Kind::String;
    case Shape::Enum: return Kind::Enum;
    case Shape::Class: return Kind::Class;
    case Shape::Sequence:
        return info_of(*this).details<detail::SequenceTable>().resize != nullptr ? Kind::Sequence
                                                                                 : Kind::Array;
    case Shape::Set: return Kind::Set;
    case Shape::Map: return Kind::Map;
    case Shape::Tuple: return Kind::Tuple;
    case Shape::Variant: return Kind::Variant;
    case Shape::Optional: return Kind::Optional;
    case Shape::Pointer: return Kind::Pointer;
    case Shape::Link: return Kind::Link;
    case Shape::Adapter: return Kind::Adapter;
    default: return detail::is_integer(shape) ? Kind::Integer : Kind::Opaque;
    }
}

std::size_t Type::size() const { return info_of(*this).table.size; }
std::size_t Type::alignment() const { return info_of(*this).table.alignment; }
std::span<const Type* const> Type::bases() const { return info_of(*this).direct_bases; }
std::span<const Field> Type::fields() const { return info_of(*this).declared_views; }
std::span<const Method> Type::methods() const { return info_of(*this).method_views; }
std::span<const Enumerator> Type::enumerators() const { return info_of(*this).enumerator_views; }
std::span<const Type* const> Type::parts() const { return info_of(*this).part_types; }
std::vector<const Type*> Type::descendants() const { return Registry::global().descendants(*this); }
const Type* Type::key() const { return kind() == Kind::Map ? info_of(*this).key_type : nullptr; }
const Type* Type::element() const { return info_of(*this).element_type; }
bool Type::operator==(const Type& other) const { return info_of(*this).id == info_of(other).id; }

bool Type::is_shared() const {
    const detail::TypeInfo& type = detail::info_of(*this);
    return type.shape == detail::Shape::Pointer &&
           type.details<detail::PointerTable>().sharing != detail::Sharing::Unshared;
}

bool Type::loads_in_place() const {
    const detail::TypeInfo& type = detail::info_of(*this);
    return type.shape == detail::Shape::Adapter &&
           type.details<detail::AdapterTable>().loads_in_place;
}

bool Type::is_a(const Type& other) const {
    return *this == other ||
           std::ranges::any_of(info_of(*this).ancestors, [&](const detail::Ancestor& ancestor) {
               return *ancestor.type == other;
           });
}

const Field* Type::find_field(std::string_view name) const {
    const detail::TypeInfo& type = info_of(*this);
    const std::vector<Field>& all = type.declared_views;
    if (const std::uint32_t* position = type.declared_members.find(name)) {
        return &all[*position];
    }
    if (const auto found = std::ranges::find(all, name, &Field::cpp_name); found != all.end()) {
        return &*found;
    }
    const std::uint32_t* flattened = !all.empty() ? type.members.find(name) : nullptr;
    return flattened != nullptr ? &type.field_views[*flattened] : nullptr;
}

Result<Object> Type::create() const {
    detail::TypeTable& table = info_of(*this).table;
    if (!table.can_create) {
        return Error(ErrorCode::NotCreatable, detail::cannot_create(*this));
    }
    return Object(table.create(), table);
}

Result<Ref> Type::create_at(void* memory) const {
    const detail::TypeInfo& type = info_of(*this);
    if (!type.table.can_create) {
        return Error(ErrorCode::NotCreatable, detail::cannot_create(*this));
    }
    if (type.shape != detail::Shape::Class || type.details<detail::ClassTable>().fingerprint == 0) {
        return Error(ErrorCode::NotCreatable,
                     std::string(name()) + " cannot be created in place: it is no annotated class");
    }
    type.table.manage(detail::Lifetime::CreateAt, memory);
    return Ref(memory, *this);
}

void Type::destroy_at(void* object) const {
    info_of(*this).table.manage(detail::Lifetime::DestroyAt, object);
}

} // namespace reflgen
