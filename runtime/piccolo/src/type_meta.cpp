#include "runtime/core/meta/reflection/type_meta.h"

#include "tables.hpp"

namespace Piccolo::Reflection {

using reflgen::piccolo::entry_for;

namespace {

template <std::size_t NameIndex, class Tuples>
typename Tuples::value_type find_named(const Tuples& tuples, std::string_view name) {
    for (const auto& tuple : tuples) {
        if (std::get<NameIndex>(*tuple)() == name) {
            return tuple;
        }
    }
    return nullptr;
}

} // namespace

TypeMeta TypeMeta::newMetaFromName(std::string name) {
    TypeMeta meta;
    meta.m_name = std::move(name);
    return meta;
}

bool TypeMeta::newArrayAccessorFromName(std::string name, ArrayAccessor& out) {
    const auto& functions = entry_for(name).as_array;
    if (functions) {
        out.m_functions = functions;
    }
    return functions != nullptr;
}

ReflectionInstance TypeMeta::newFromNameAndJson(std::string name, const Json& json) {
    const auto& functions = entry_for(name).as_class;
    if (!functions) {
        return {};
    }
    return {newMetaFromName(std::move(name)), std::get<ConstructorWithJson>(*functions)(json)};
}

Json TypeMeta::writeByName(std::string name, void* instance) {
    const auto& functions = entry_for(name).as_class;
    return functions ? std::get<WriteJsonByName>(*functions)(instance) : Json();
}

bool TypeMeta::isValid() const {
    const auto& entry = entry_for(m_name);
    return !entry.fields.empty() || !entry.methods.empty();
}

template <class Accessor, class Tuples> int TypeMeta::list(const Tuples& tuples, Accessor*& out) {
    out = new Accessor[tuples.size()];
    for (std::size_t index = 0; index < tuples.size(); ++index) {
        out[index].m_functions = tuples[index];
    }
    return static_cast<int>(tuples.size());
}

int TypeMeta::getFieldsList(FieldAccessor*& out) const {
    return list(entry_for(m_name).fields, out);
}
int TypeMeta::getMethodsList(MethodAccessor*& out) const {
    return list(entry_for(m_name).methods, out);
}

int TypeMeta::getBaseClassReflectionInstanceList(ReflectionInstance*& out, void* instance) const {
    const auto& functions = entry_for(m_name).as_class;
    return functions ? std::get<GetBaseClassReflectionInstanceListFunc>(*functions)(out, instance)
                     : 0;
}

FieldAccessor TypeMeta::getFieldByName(const char* name) const {
    FieldAccessor found;
    found.m_functions = find_named<3>(entry_for(m_name).fields, name);
    return found;
}

MethodAccessor TypeMeta::getMethodByName(const char* name) const {
    MethodAccessor found;
    found.m_functions = find_named<0>(entry_for(m_name).methods, name);
    return found;
}

} // namespace Piccolo::Reflection
