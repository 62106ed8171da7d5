// The function tuples behind TypeMeta. The odd spellings are Piccolo's.
#pragma once

#include "runtime/core/meta/json.h"

#include <functional>
#include <tuple>

namespace Piccolo {

namespace Reflection {
class ReflectionInstance;
}

using SetFuncion = std::function<void(void*, void*)>;
using GetFuncion = std::function<void*(void*)>;
using GetNameFuncion = std::function<const char*()>;
using GetBoolFunc = std::function<bool()>;
using SetArrayFunc = std::function<void(int, void*, void*)>;
using GetArrayFunc = std::function<void*(int, void*)>;
using GetSizeFunc = std::function<int(void*)>;
using InvokeFunction = std::function<void(void*)>;
using ConstructorWithJson = std::function<void*(const Json&)>;
using WriteJsonByName = std::function<Json(void*)>;
using GetBaseClassReflectionInstanceListFunc =
    std::function<int(Reflection::ReflectionInstance*&, void*)>;

/// The names are those of the class, the field and its type.
using FieldFunctionTuple =
    std::tuple<SetFuncion, GetFuncion, GetNameFuncion, GetNameFuncion, GetNameFuncion, GetBoolFunc>;
using MethodFunctionTuple = std::tuple<GetNameFuncion, InvokeFunction>;
using ClassFunctionTuple =
    std::tuple<GetBaseClassReflectionInstanceListFunc, ConstructorWithJson, WriteJsonByName>;
/// The names are those of the array's type and its element's.
using ArrayFunctionTuple =
    std::tuple<SetArrayFunc, GetArrayFunc, GetSizeFunc, GetNameFuncion, GetNameFuncion>;

namespace Reflection {

/// Each takes over a tuple that was made with new. None may run while another thread uses TypeMeta.
class TypeMetaRegisterinterface {
public:
    // These append to the class of that name.
    static void registerToFieldMap(const char* name, FieldFunctionTuple* tuple);
    static void registerToMethodMap(const char* name, MethodFunctionTuple* tuple);
    // With these, the first of a name stays.
    static void registerToClassMap(const char* name, ClassFunctionTuple* tuple);
    static void registerToArrayMap(const char* name, ArrayFunctionTuple* tuple);

    static void unregisterAll();
};

} // namespace Reflection
} // namespace Piccolo
