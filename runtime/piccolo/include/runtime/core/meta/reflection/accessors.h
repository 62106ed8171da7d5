// An empty accessor has placeholder names, gives null and does nothing.
#pragma once

#include "runtime/core/meta/reflection/tuples.h"

#include <memory>

namespace Piccolo::Reflection {

class TypeMeta;

class FieldAccessor {
public:
    void* get(void* instance) const;
    /// `value` points at a value of the field's own type.
    void set(void* instance, void* value) const;

    const char* getFieldName() const;
    const char* getFieldTypeName() const;
    bool isArrayType() const;

    /// Returns whether the field type's meta is valid.
    bool getTypeMeta(TypeMeta& out) const;
    TypeMeta getOwnerTypeMeta() const;

private:
    friend class TypeMeta;
    std::shared_ptr<const FieldFunctionTuple> m_functions;
};

class MethodAccessor {
public:
    const char* getMethodName() const;
    void invoke(void* instance) const;

private:
    friend class TypeMeta;
    std::shared_ptr<const MethodFunctionTuple> m_functions;
};

/// `array` is the address of the vector, not of its owner.
class ArrayAccessor {
public:
    const char* getArrayTypeName() const;
    const char* getElementTypeName() const;

    int getSize(void* array) const;
    void* get(int index, void* array) const;
    void set(int index, void* array, void* value) const;

private:
    friend class TypeMeta;
    std::shared_ptr<const ArrayFunctionTuple> m_functions;
};

} // namespace Piccolo::Reflection
