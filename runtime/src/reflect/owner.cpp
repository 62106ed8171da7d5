#include "reflect/type_info.hpp"

#include <reflgen/detail/owner.hpp>
#include <reflgen/object.hpp>
#include <reflgen/value.hpp>

#include <cstdio>
#include <cstdlib>

namespace reflgen {
namespace detail {
namespace {

/// Marks an Owner whose object is the Value that was read for an unknown type.
constinit TypeTable unknown_table = make_table<Value>(Shape::Opaque, nullptr);

const Type& type_or_abort(const Type* type) {
    if (type == nullptr) {
        std::fputs("reflgen: took the ref of an empty Object\n", stderr);
        std::abort();
    }
    return *type;
}

} // namespace

Owner::Owner(Value unknown) : Owner(new Value(std::move(unknown)), unknown_table) {}

const Type* Owner::type() const {
    return m_table == nullptr || m_table == &unknown_table ? nullptr : &info_of(*m_table);
}

const Value* Owner::unknown() const {
    return m_table == &unknown_table ? static_cast<const Value*>(m_object) : nullptr;
}

void* Owner::as(TypeTable& wanted) const {
    if (m_table == &wanted) {
        return m_object;
    }
    const Type* held = type();
    return held != nullptr ? info_of(*held).cast(m_object, info_of(wanted)) : nullptr;
}

} // namespace detail

Ref Object::ref() {
    return m_owner.is_const() ? std::as_const(*this).ref()
                              : Ref(m_data, detail::type_or_abort(type()));
}

Ref Object::ref() const {
    return {static_cast<const void*>(m_data), detail::type_or_abort(type())};
}

} // namespace reflgen
