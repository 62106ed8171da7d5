#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/detail/table_of.hpp>

#include <type_traits>
#include <utility>

namespace reflgen {

class Type;
class Value;

namespace detail {

/// The registered table with the same signature, or else `unreflected` itself.
REFLGEN_DETAIL_API TypeTable& find_table_or(TypeTable& unreflected);

template <class T>
REFLGEN_DETAIL_LOCAL inline constinit TypeTable opaque_table =
    make_table<T>(Shape::Opaque, nullptr);

/// Like table_of, but a class that may have no annotation still links.
template <class T> TypeTable& table_of_any() {
    constexpr bool has_body = requires { reflgen_body(Body<T>{}); };
    if constexpr (has_body || builtin_shape<T>() != Shape::Opaque ||
                  traits_shape<T>() != Shape::Opaque) {
        return table_of<T>();
    } else {
        return find_table_or(opaque_table<T>);
    }
}

/// Owns an object of a type known only at run time, or the data of a type that is not known.
class REFLGEN_DETAIL_API Owner {
public:
    Owner() = default;
    Owner(void* object, TypeTable& table) noexcept : m_object(object), m_table(&table) {}
    explicit Owner(Value unknown);

    Owner(Owner&& other) noexcept
        : m_object(std::exchange(other.m_object, nullptr)),
          m_table(std::exchange(other.m_table, nullptr)) {}

    // The old object goes last, since it may own `other`.
    Owner& operator=(Owner&& other) noexcept {
        Owner taken(std::move(other));
        std::swap(m_object, taken.m_object);
        std::swap(m_table, taken.m_table);
        return *this;
    }

    ~Owner() {
        if (m_object != nullptr) {
            m_table->dispose(m_object);
        }
    }

    [[nodiscard]] void* object() const noexcept { return m_object; }
    [[nodiscard]] TypeTable* table() const noexcept { return m_table; }

    /// Null unless it holds an object.
    [[nodiscard]] const Type* type() const;
    [[nodiscard]] const Value* unknown() const;
    /// The object as `wanted`, which is its type or a base of that. Null if it is neither.
    [[nodiscard]] void* as(TypeTable& wanted) const;

private:
    void* m_object = nullptr;
    TypeTable* m_table = nullptr;
};

} // namespace detail
} // namespace reflgen
