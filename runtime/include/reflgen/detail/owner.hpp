#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/detail/table_of.hpp>

#include <type_traits>
#include <utility>

namespace reflgen {

class Type;
class Value;

namespace detail {

/// Owns an object of a type known only at run time, or the data of a type that is not known.
class REFLGEN_DETAIL_API Owner {
public:
    Owner() = default;
    Owner(void* object, TypeTable& table) noexcept : m_object(object), m_table(&table) {}
    Owner(Returned returned, TypeTable& table) noexcept
        : m_object(returned.object), m_table(&table), m_is_view(!returned.is_owned),
          m_is_const(returned.is_const) {}
    explicit Owner(Value unknown);

    Owner(Owner&& other) noexcept
        : m_object(std::exchange(other.m_object, nullptr)),
          m_table(std::exchange(other.m_table, nullptr)), m_is_view(other.m_is_view),
          m_is_const(other.m_is_const) {}

    // The old object goes last, since it may own `other`.
    Owner& operator=(Owner&& other) noexcept {
        Owner taken(std::move(other));
        std::swap(m_object, taken.m_object);
        std::swap(m_table, taken.m_table);
        std::swap(m_is_view, taken.m_is_view);
        std::swap(m_is_const, taken.m_is_const);
        return *this;
    }

    ~Owner() {
        if (m_object != nullptr && !m_is_view) {
            m_table->dispose(m_object);
        }
    }

    [[nodiscard]] void* object() const noexcept { return m_object; }
    [[nodiscard]] TypeTable* table() const noexcept { return m_table; }

    [[nodiscard]] bool is_view() const noexcept { return m_is_view; }
    [[nodiscard]] bool is_const() const noexcept { return m_is_const; }

    /// Null unless it holds an object.
    [[nodiscard]] const Type* type() const;
    [[nodiscard]] const Value* unknown() const;
    /// The object as `wanted`, which is its type or a base of that. Null if it is neither.
    [[nodiscard]] void* as(TypeTable& wanted) const;

private:
    void* m_object = nullptr;
    TypeTable* m_table = nullptr;
    bool m_is_view = false;
    bool m_is_const = false;
};

} // namespace detail
} // namespace reflgen
