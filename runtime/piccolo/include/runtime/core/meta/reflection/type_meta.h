#pragma once

#include "runtime/core/meta/json.h"
#include "runtime/core/meta/reflection/accessors.h"

#include <string>
#include <utility>

namespace Piccolo::Reflection {

/// A type's name, and what is registered under it. It has only its own members, not its bases'.
class TypeMeta {
public:
    /// An unknown name gives an invalid meta that keeps the name.
    static TypeMeta newMetaFromName(std::string name);
    /// Takes a vector's type name. True if some reflected field is of that type.
    static bool newArrayAccessorFromName(std::string name, ArrayAccessor& out);
    /// The caller owns the object. It is null for an unknown name.
    static ReflectionInstance newFromNameAndJson(std::string name, const Json& json);
    /// Null for an unknown name.
    static Json writeByName(std::string name, void* instance);

    std::string getTypeName() const { return m_name; }
    /// Whether it has a field or a method.
    bool isValid() const;

    // Each returns the count, and sets `out` to an array for the caller to delete[].
    int getFieldsList(FieldAccessor*& out) const;
    int getMethodsList(MethodAccessor*& out) const;
    /// With no bases, `out` is left alone.
    int getBaseClassReflectionInstanceList(ReflectionInstance*& out, void* instance) const;

    // A miss gives an empty accessor.
    FieldAccessor getFieldByName(const char* name) const;
    MethodAccessor getMethodByName(const char* name) const;

private:
    template <class Accessor, class Tuples> static int list(const Tuples& tuples, Accessor*& out);

    std::string m_name = "UnknownType";
};

/// Does not own the object.
class ReflectionInstance {
public:
    ReflectionInstance() = default;
    ReflectionInstance(TypeMeta meta, void* instance)
        : m_meta(std::move(meta)), m_instance(instance) {}

    TypeMeta m_meta;
    void* m_instance = nullptr;
};

} // namespace Piccolo::Reflection
