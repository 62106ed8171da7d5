#pragma once

#include <reflgen/traits.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace Piccolo::Reflection {

/// A pointer, and the name of its object's type. It owns nothing: see PICCOLO_REFLECTION_DELETE.
template <class T> class ReflectionPtr {
public:
    ReflectionPtr() = default;
    ReflectionPtr(std::string type_name, T* instance)
        : m_type_name(std::move(type_name)), m_instance(instance) {}

    // Declared so that a move is a copy, and leaves the name behind.
    ReflectionPtr(const ReflectionPtr&) = default;
    ReflectionPtr& operator=(const ReflectionPtr&) = default;

    template <class U> ReflectionPtr& operator=(const ReflectionPtr<U>& other) {
        m_type_name = other.getTypeName();
        m_instance = static_cast<T*>(other.getPtr());
        return *this;
    }

    std::string getTypeName() const { return m_type_name; }
    void setTypeName(std::string name) { m_type_name = std::move(name); }

    T* getPtr() const { return m_instance; }
    T*& getPtrReference() { return m_instance; }
    T* operator->() const { return m_instance; }
    T& operator*() { return *m_instance; }
    const T& operator*() const { return *m_instance; }

    operator bool() const { return m_instance != nullptr; }
    bool operator==(const T* other) const { return m_instance == other; }
    bool operator==(const ReflectionPtr& other) const { return m_instance == other.m_instance; }

    // Up or down, unchecked.
    template <class U> explicit operator U*() const { return static_cast<U*>(m_instance); }
    template <class U> operator ReflectionPtr<U>() const {
        return {m_type_name, static_cast<U*>(m_instance)};
    }

private:
    friend struct reflgen::PointerTraits<ReflectionPtr>;

    std::string m_type_name;
    T* m_instance = nullptr;
};

} // namespace Piccolo::Reflection

template <class T> struct reflgen::PointerTraits<Piccolo::Reflection::ReflectionPtr<T>> {
    using Pointer = Piccolo::Reflection::ReflectionPtr<T>;
    using Pointee = T;

    static T* get(const Pointer& pointer) { return pointer.m_instance; }
    static std::string_view type_name(const Pointer& pointer) { return pointer.m_type_name; }

    /// The old object is not deleted, since a copy of the pointer may be its owner.
    static void reset(Pointer& pointer, T* object, std::string_view name) {
        pointer.m_instance = object;
        pointer.m_type_name = name;
    }
};
