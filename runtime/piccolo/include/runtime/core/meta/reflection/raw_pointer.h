// Piccolo's rule for a raw pointer: {"$typeName": "*", "$context": value}. Reading allocates.
#pragma once

#include <reflgen/detail/glue.hpp>
#include <reflgen/result.hpp>
#include <reflgen/traits.hpp>
#include <reflgen/value.hpp>

#include <type_traits>

namespace reflgen {
namespace piccolo {

Result<Value> save_pointee(const void* object, detail::TypeTable& pointee);
/// The new object, as a pointer to `pointee`. Null for an empty pointer.
Result<void*> load_pointee(const Value& saved, detail::TypeTable& pointee);

} // namespace piccolo

template <class T>
    requires(std::is_object_v<T> && !std::is_const_v<T>)
struct AdapterTraits<T*> {
    using Saved = Value;

    static Result<Value> save(const T* pointer) {
        return piccolo::save_pointee(pointer, detail::table_of<T>());
    }

    static Result<void> load(T*& pointer, const Value& saved) {
        const Result<void*> object = piccolo::load_pointee(saved, detail::table_of<T>());
        if (!object) {
            return object.error();
        }
        pointer = static_cast<T*>(*object);
        return {};
    }
};

} // namespace reflgen
