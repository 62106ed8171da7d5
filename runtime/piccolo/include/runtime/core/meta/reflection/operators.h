// What the generated operator classes build on.
#pragma once

#include "runtime/core/meta/serializer/serializer.h"

#include <initializer_list>
#include <string_view>
#include <type_traits>
#include <vector>

namespace reflgen::piccolo {

/// The declared type without spaces and "Piccolo::". The text lives as long as the program.
const char* type_name(std::string_view declared);
bool is_array_name(std::string_view type_name);

/// Copies through the runtime.
void assign_reflected(Ref to, Ref from);

/// A container claims to be copyable even if its elements are not.
template <class T> constexpr bool is_copyable() {
    if constexpr (requires {
                      typename T::allocator_type;
                      typename T::value_type;
                  }) {
        return std::is_copy_assignable_v<T> && is_copyable<typename T::value_type>();
    } else {
        return std::is_copy_assignable_v<T>;
    }
}

template <class T> void assign(T& to, void* from) {
    const T& value = *static_cast<const T*>(from);
    if constexpr (is_copyable<T>()) {
        to = value;
    } else {
        assign_reflected(Ref{to}, Ref{value});
    }
}

template <class T> void* construct(const Json& json) {
    if constexpr (detail::Access::can_create<T>()) {
        void* object = detail::Access::create<T>();
        Piccolo::Serializer::read(json, *static_cast<T*>(object));
        return object;
    } else {
        return nullptr;
    }
}

struct BaseObject {
    const char* name;
    void* object;
};

int list_bases(Piccolo::Reflection::ReflectionInstance*& out,
               std::initializer_list<BaseObject> bases);

// Generated code hands over plain functions: making the tuples there would be slow to compile.

struct ArrayFunctions {
    void (*set)(int, void*, void*) = nullptr;
    void* (*get)(int, void*) = nullptr;
    int (*size)(void*) = nullptr;
};

template <class T> inline constexpr ArrayFunctions array_functions{};

/// The elements of a vector<bool> have no address.
template <class T>
    requires(!std::is_same_v<T, bool>)
inline constexpr ArrayFunctions array_functions<std::vector<T>>{
    [](int index, void* array, void* value) {
        assign(static_cast<std::vector<T>*>(array)->data()[index], value);
    },
    [](int index, void* array) -> void* {
        return static_cast<void*>(static_cast<std::vector<T>*>(array)->data() + index);
    },
    [](void* array) { return static_cast<int>(static_cast<std::vector<T>*>(array)->size()); },
};

void register_class(const char* name,
                    int (*bases)(Piccolo::Reflection::ReflectionInstance*&, void*),
                    void* (*construct)(const Json&), Json (*write)(void*));
void register_field(const char* owner, const char* name, const char* type,
                    void (*set)(void*, void*), void* (*get)(void*), const ArrayFunctions& array);
void register_method(const char* owner, const char* name, void (*invoke)(void*));

/// While it lives, metaRegister calls this function.
class TargetTypes {
public:
    explicit TargetTypes(void (*register_types)());
    TargetTypes(const TargetTypes&) = delete;
    TargetTypes& operator=(const TargetTypes&) = delete;
    ~TargetTypes();

private:
    void (*m_register_types)();
};

} // namespace reflgen::piccolo
