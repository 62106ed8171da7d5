#pragma once

#include <reflgen/context.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/result.hpp>
#include <reflgen/type.hpp>

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace reflgen {

namespace detail {

struct RefAccess;

template <class T, class Fill> Result<T> fill_new(Fill fill);

/// Text that has no type of its own to view, such as a literal.
template <class T>
concept LooseText = std::is_convertible_v<T, std::string_view> &&
                    !std::is_same_v<std::remove_cvref_t<T>, std::string> &&
                    !std::is_null_pointer_v<std::remove_cvref_t<T>>;

} // namespace detail

/// A view of a value of any type. It is cheap to copy, and dangles like a pointer: also when the
/// container that holds the value changes. What is reached through a const view is const too.
class REFLGEN_DETAIL_API Ref {
public:
    struct Entry;

    template <class T>
        requires(!std::is_same_v<std::remove_const_t<T>, Ref>)
    explicit Ref(T& value) : Ref(__builtin_addressof(value), type_of<T>()) {}

    /// `data` must point at a value of exactly this type.
    Ref(void* data, const Type& type) : m_data(data), m_type(&type) {}
    Ref(const void* data, const Type& type)
        : m_data(const_cast<void*>(data)), m_type(&type), m_is_const(true) {}

    [[nodiscard]] const Type& type() const { return *m_type; }
    [[nodiscard]] bool is_const() const { return m_is_const; }
    /// Null for a bit-field or a bit of a vector<bool>, which have no address.
    [[nodiscard]] const void* data() const { return m_proxy == nullptr ? m_data : nullptr; }

    /// Null unless the value is a T or derives from T, and has an address that is aligned. For a
    /// const view, T must be const too.
    template <class T> [[nodiscard]] T* as() const {
        return m_is_const && !std::is_const_v<T> ? nullptr : static_cast<T*>(cast(type_of<T>()));
    }

    /// The same for a type that is known only at run time.
    [[nodiscard]] const void* data_as(const Type& wanted) const { return cast(wanted); }

    // Values. Numbers convert when they fit. An enum converts to and from its number and its name,
    // a string to and from any other string, and an adapter to and from what it saves.

    template <class T> [[nodiscard]] Result<T> get(const Context& context = {}) const {
        if constexpr (std::is_arithmetic_v<T>) {
            if (is_number<T>()) {
                return detail::from_bytes<T>(m_data);
            }
        } else if constexpr (std::is_class_v<T> && std::is_copy_constructible_v<T>) {
            if (const T* same = as<const T>()) {
                return *same;
            }
        }
        return detail::fill_new<T>([&](auto value) { return value.assign(*this, context); });
    }

    /// Takes a Ref too.
    template <class T> Result<void> set(T&& value, const Context& context = {}) const {
        using Plain = std::remove_cvref_t<T>;
        if constexpr (std::is_same_v<Plain, Ref>) {
            return assign(value, context);
        } else if constexpr (detail::LooseText<T>) {
            return set(std::string(std::string_view(value)), context);
        } else {
            if constexpr (std::is_arithmetic_v<Plain>) {
                if (is_number<Plain>() && !m_is_const) {
                    detail::to_bytes<Plain>(value, m_data);
                    return {};
                }
            } else if constexpr (std::is_class_v<Plain> && std::is_assignable_v<Plain&, T>) {
                if (auto* same = as<Plain>(); same != nullptr && *m_type == type_of<Plain>()) {
                    *same = std::forward<T>(value);
                    return {};
                }
            }
            return assign(Ref{std::as_const(value)}, context);
        }
    }

    // Parts

    /// Follows a path such as `inventory[2].count` or `stats["max hp"]`. It goes through pointers,
    /// optionals and variants by itself.
    [[nodiscard]] Result<Ref> at(std::string_view path) const;
    /// Takes a field of this type or of a base. Quicker than a path.
    [[nodiscard]] inline Result<Ref> field(const Field& field) const;

    // Sequences, arrays and tuples

    /// Of sets and maps too. 0 for any other kind.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] Result<Ref> element(std::size_t index) const;
    Result<void> resize(std::size_t size) const;
    /// Puts a default element before the index, which may be the size.
    Result<Ref> insert(std::size_t index) const;
    Result<void> erase(std::size_t index) const;
    /// Moves an element of a sequence, whole, so that it ends up at the index `to`.
    Result<void> move_element(std::size_t from, std::size_t to) const;
    Result<void> swap_elements(std::size_t one, std::size_t other) const;

    // Sets and maps. A key converts as in set. In a set, the element is both key and value.

    [[nodiscard]] std::vector<Entry> entries() const;
    [[nodiscard]] Result<Ref> find_key(Ref key) const;
    /// Adds the key with a default value, unless it is there. Returns the value.
    Result<Ref> insert_key(Ref key) const;
    Result<void> erase_key(Ref key) const;

    // Pointers, links, optionals and variants

    /// False for an empty one, and for any other kind.
    [[nodiscard]] bool has_value() const;
    /// What it holds, as its real type.
    [[nodiscard]] Result<Ref> value() const;
    /// Makes it hold a new default value of this type.
    Result<Ref> emplace(const Type& wanted) const;
    /// Whether emplace would succeed.
    [[nodiscard]] bool can_emplace(const Type& wanted) const;
    /// Makes a link point at the object. So too a shared_ptr or a weak_ptr, given its `owner`.
    Result<void> point_at(Ref object, const std::shared_ptr<void>& owner = {}) const;
    /// A share in the object of a shared_ptr or a weak_ptr. Null for any other type.
    [[nodiscard]] std::shared_ptr<void> owner() const;
    /// See Ptr::unknown. Null for any other kind.
    [[nodiscard]] const Value* unknown() const;
    /// Empties a pointer, a link, an optional, or a container that can be empty.
    Result<void> clear() const;

    // Methods. These need <reflgen/call.hpp>.

    /// Chooses among overloads by the arguments' types. An argument may be a Ref.
    template <class... Arguments>
    Result<Object> call(std::string_view name, Arguments&&... arguments) const;
    /// The same, for arguments that are known only at run time.
    [[nodiscard]] Result<Object> invoke(std::string_view name,
                                        std::span<const Ref> arguments) const;

private:
    friend struct detail::RefAccess;

    /// Whether m_data points at a number that is laid out as a T.
    template <class T> [[nodiscard]] bool is_number() const {
        return m_type->m_shape == detail::builtin_shape<T>() && m_proxy == nullptr;
    }

    [[nodiscard]] void* cast(const Type& wanted) const;
    [[nodiscard]] Result<Ref> other_field(const Field& field) const;
    Result<void> assign(const Ref& from, const Context& context) const;

    /// With a proxy, this is what holds the value.
    void* m_data;
    const Type* m_type;
    const detail::Proxy* m_proxy = nullptr;
    std::size_t m_index = 0;
    bool m_is_const = false;
};

struct Ref::Entry {
    Ref key;
    Ref value;
};

inline Result<Ref> Ref::field(const Field& field) const {
    if (m_type != field.m_plain_holder || m_data == nullptr) {
        return other_field(field);
    }
    Ref part(static_cast<char*>(m_data) + field.m_offset, *field.m_type);
    part.m_is_const = m_is_const;
    return part;
}

/// Passes `fill` a Ref to a default T. If there is no such thing, the Ref's address is null, and
/// the runtime builds the object.
template <class T, class Fill> Result<T> detail::fill_new(Fill fill) {
    if constexpr (Access::is_supplied<T>()) {
        const Supply supply;
        const Result<void> filled = fill(Ref(static_cast<void*>(nullptr), type_of<T>()));
        return filled ? Result<T>(Access::make<T>()) : filled.error();
    } else {
        return make_and_fill<T>([&](T& value) { return fill(Ref{value}); });
    }
}

} // namespace reflgen
