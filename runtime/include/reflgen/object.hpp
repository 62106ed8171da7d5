#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/detail/owner.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/traits.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace reflgen {

/// Owns a value of any type, or nothing. Move-only. As a field, it is saved like a Ptr.
/// One that a method gave for a reference or a pointer owns nothing, and only views that value.
class REFLGEN_DETAIL_API Object {
public:
    Object() = default;

    /// One that owns nothing. The value must have an address, and outlive it.
    [[nodiscard]] static Object view_of(Ref value);

    Object(Object&& other) noexcept
        : m_data(std::exchange(other.m_data, nullptr)), m_owner(std::move(other.m_owner)) {}

    Object& operator=(Object&& other) noexcept {
        m_data = std::exchange(other.m_data, nullptr);
        m_owner = std::move(other.m_owner);
        return *this;
    }

    ~Object() = default;

    explicit operator bool() const noexcept { return m_data != nullptr; }

    [[nodiscard]] bool is_view() const noexcept { return m_owner.is_view(); }

    /// Null if there is no value.
    [[nodiscard]] const Type* type() const { return m_owner.type(); }

    /// A view of the value. There must be one.
    [[nodiscard]] Ref ref();
    [[nodiscard]] Ref ref() const;

    /// Null unless the value is a T, or derives from T.
    template <class T> [[nodiscard]] T* as() {
        if (m_owner.is_const() && !std::is_const_v<T>) {
            return nullptr;
        }
        return static_cast<T*>(m_owner.as(detail::table_of_any<std::remove_const_t<T>>()));
    }
    template <class T> [[nodiscard]] const T* as() const {
        return const_cast<Object&>(*this).as<const T>();
    }

    /// See Ptr::unknown.
    [[nodiscard]] const Value* unknown() const { return m_owner.unknown(); }

private:
    friend class Method;
    friend class Type;
    friend struct detail::RefAccess;
    friend struct PointerTraits<Object>;
    template <class T, class... Arguments> friend Object make_object(Arguments&&... arguments);

    Object(void* data, detail::TypeTable& table) : m_data(data), m_owner(data, table) {}
    explicit Object(detail::Owner owner) : m_data(owner.object()), m_owner(std::move(owner)) {}

    void* m_data = nullptr;
    detail::Owner m_owner;
};

template <> struct PointerTraits<Object> {
    using Pointee = void;

    static void* get(const Object& object) { return object.m_data; }
    static void reset(Object& object, void* data) { object.m_data = data; }

    // For the runtime alone.
    static constexpr std::size_t owner_offset = offsetof(Object, m_owner);
    static_assert(offsetof(Object, m_data) == 0);
    static detail::Owner& owner(Object& object) { return object.m_owner; }
};

template <class T, class... Arguments> Object make_object(Arguments&&... arguments) {
    detail::TypeTable& table = detail::table_of_any<T>();
    return {new T(std::forward<Arguments>(arguments)...), table};
}

} // namespace reflgen
