#include "runtime/core/meta/reflection/accessors.h"

#include "runtime/core/meta/reflection/type_meta.h"

namespace Piccolo::Reflection {
namespace {

/// Calls one function of the tuple, if there is a tuple.
template <std::size_t Index, class Tuple, class... Arguments>
auto call(const std::shared_ptr<Tuple>& tuple, Arguments... arguments) {
    using Returned = decltype(std::get<Index>(*tuple)(arguments...));
    return tuple ? std::get<Index>(*tuple)(arguments...) : Returned();
}

template <std::size_t Index, class Tuple>
const char* name_or(const std::shared_ptr<Tuple>& tuple, const char* placeholder) {
    return tuple ? std::get<Index>(*tuple)() : placeholder;
}

} // namespace

void FieldAccessor::set(void* instance, void* value) const {
    call<0>(m_functions, instance, value);
}
void* FieldAccessor::get(void* instance) const { return call<1>(m_functions, instance); }
const char* FieldAccessor::getFieldName() const { return name_or<3>(m_functions, "Unknown"); }
const char* FieldAccessor::getFieldTypeName() const {
    return name_or<4>(m_functions, "UnknownType");
}
bool FieldAccessor::isArrayType() const { return call<5>(m_functions); }

bool FieldAccessor::getTypeMeta(TypeMeta& out) const {
    out = TypeMeta::newMetaFromName(getFieldTypeName());
    return out.isValid();
}

TypeMeta FieldAccessor::getOwnerTypeMeta() const {
    return TypeMeta::newMetaFromName(name_or<2>(m_functions, "UnknownType"));
}

const char* MethodAccessor::getMethodName() const { return name_or<0>(m_functions, "Unknown"); }
void MethodAccessor::invoke(void* instance) const { call<1>(m_functions, instance); }

void ArrayAccessor::set(int index, void* array, void* value) const {
    call<0>(m_functions, index, array, value);
}
void* ArrayAccessor::get(int index, void* array) const {
    return call<1>(m_functions, index, array);
}
int ArrayAccessor::getSize(void* array) const { return call<2>(m_functions, array); }
const char* ArrayAccessor::getArrayTypeName() const {
    return name_or<3>(m_functions, "UnKnownType");
}
const char* ArrayAccessor::getElementTypeName() const {
    return name_or<4>(m_functions, "UnKnownType");
}

} // namespace Piccolo::Reflection
