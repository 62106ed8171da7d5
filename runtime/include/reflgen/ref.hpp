#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/type.hpp>

#include <type_traits>

namespace reflgen {

/// A view of a value of any type. It is as cheap to copy as a pointer, and dangles like one.
class REFLGEN_DETAIL_API Ref {
public:
    /// A view of a const value cannot be written through.
    template <class T>
        requires(!std::is_same_v<std::remove_const_t<T>, Ref>)
    explicit Ref(T& value) : Ref(__builtin_addressof(value), type_of<T>()) {}

    /// `data` must point at a value of exactly this type.
    Ref(void* data, const Type& type) : m_data(data), m_type(&type) {}
    Ref(const void* data, const Type& type)
        : m_data(const_cast<void*>(data)), m_type(&type), m_is_const(true) {}

    [[nodiscard]] const Type& type() const { return *m_type; }
    [[nodiscard]] const void* data() const { return m_data; }
    [[nodiscard]] bool is_const() const { return m_is_const; }

    /// Null unless the value is a T or derives from T. For a const view, T must be const too.
    template <class T> [[nodiscard]] T* as() const {
        return m_is_const && !std::is_const_v<T> ? nullptr : static_cast<T*>(cast(type_of<T>()));
    }

private:
    [[nodiscard]] void* cast(const Type& wanted) const;

    void* m_data;
    const Type* m_type;
    bool m_is_const = false;
};

} // namespace reflgen
