// What the generated operator classes build on. It deals in tables, since <reflgen/ref.hpp> brings
// in the traits of the whole standard library.
#pragma once

#include "runtime/core/meta/reflection/reflection.h"

#include <reflgen/detail/table_of.hpp>

#include <initializer_list>
#include <string_view>
#include <type_traits>
#include <vector>

namespace reflgen::piccolo {

/// The declared type without spaces and "Piccolo::". The text lives as long as the program.
const char* type_name(std::string_view declared);
bool is_array_name(std::string_view type_name);

/// Copies through the runtime.
void assign_reflected(void* to, const void* from, detail::TypeTable& table);

/// As Serializer does.
Json write_object(const void* object, detail::TypeTable& table);
void read_object(const Json& json, void* object, detail::TypeTable& table);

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
    if constexpr (is_copyable<T>()) {
        to = *static_cast<const T*>(from);
    } else {
        assign_reflected(detail::address_of(to), from, detail::table_of<T>());
    }
}

template <class T> void* construct(const Json& json) {
    if constexpr (detail::Access::can_create<T>()) {
        void* object = detail::Access::manage<T>(detail::Lifetime::Create, nullptr);
        read_object(json, object, detail::table_of<T>());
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
