// CLASS, STRUCT and META are reflgen's own.
#pragma once

#include <reflgen/annotations.hpp>

namespace Piccolo {
class Serializer;
}

#undef REFLECTION_TYPE
#define REFLECTION_TYPE(name)                           \
    namespace Reflection::TypeFieldReflectionOparator { \
    class Type##name##Operator;                         \
    }

// The operator class gets its access through reflgen::Operator, which is a friend already.
#undef REFLECTION_BODY
#define REFLECTION_BODY(name)           \
    friend class ::Piccolo::Serializer; \
    REFLGEN_REFLECTION_BODY(name)

// These three are whole statements, since callers may leave out the semicolon.
#define PICCOLO_REFLECTION_NEW(name, ...) \
    ::Piccolo::Reflection::ReflectionPtr<name>(#name, new name(__VA_ARGS__));
#define PICCOLO_REFLECTION_DELETE(pointer) \
    delete std::exchange((pointer).getPtrReference(), nullptr);
#define PICCOLO_REFLECTION_DEEP_COPY(name, to, from) \
    *static_cast<name*>((to).getPtr()) = *static_cast<name*>((from).getPtr());

#define TypeMetaDef(name, pointer)             \
    ::Piccolo::Reflection::ReflectionInstance( \
        ::Piccolo::Reflection::TypeMeta::newMetaFromName(#name), (name*)(pointer))
#define TypeMetaDefPtr(name, pointer) new TypeMetaDef(name, pointer)

#define REGISTER_FIELD_TO_MAP(name, tuple) \
    ::Piccolo::Reflection::TypeMetaRegisterinterface::registerToFieldMap(name, tuple);
#define REGISTER_Method_TO_MAP(name, tuple) \
    ::Piccolo::Reflection::TypeMetaRegisterinterface::registerToMethodMap(name, tuple);
#define REGISTER_BASE_CLASS_TO_MAP(name, tuple) \
    ::Piccolo::Reflection::TypeMetaRegisterinterface::registerToClassMap(name, tuple);
#define REGISTER_ARRAY_TO_MAP(name, tuple) \
    ::Piccolo::Reflection::TypeMetaRegisterinterface::registerToArrayMap(name, tuple);
#define UNREGISTER_ALL ::Piccolo::Reflection::TypeMetaRegisterinterface::unregisterAll();
