#pragma once

#include <reflgen/detail/access.hpp>
#include <reflgen/detail/chaining.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/error.hpp>

#include <optional>
#include <type_traits>
#include <utility>

namespace reflgen {

namespace detail {

/// Prints the error and aborts: taking the value of a failed Result is a bug in the caller.
[[noreturn]] REFLGEN_DETAIL_API void abort_on_failed_result(const Error& error);
[[noreturn]] REFLGEN_DETAIL_API void abort_on_missing_error();

struct FillInPlace {};

} // namespace detail

/// Success, or an Error.
template <> class [[nodiscard]] Result<void> : public detail::Chaining<Result<void>, void> {
public:
    Result() = default;
    Result(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const noexcept { return has_value(); }
    [[nodiscard]] bool has_value() const noexcept { return !m_error.has_value(); }

    /// Aborts after a failure.
    void value() const {
        if (m_error) {
            detail::abort_on_failed_result(*m_error);
        }
    }

    /// Aborts after a success.
    [[nodiscard]] const Error& error() const {
        if (!m_error) {
            detail::abort_on_missing_error();
        }
        return *m_error;
    }

private:
    std::optional<Error> m_error;
};

/// A value, or an Error. Taking the value of a failure prints the error and aborts.
template <class T> class [[nodiscard]] Result : public detail::Chaining<Result<T>, T> {
public:
    template <class From = T>
        requires(std::is_convertible_v<From, T> &&
                 !std::is_same_v<std::remove_cvref_t<From>, Result> &&
                 !std::is_same_v<std::remove_cvref_t<From>, Error>)
    Result(From&& value) : m_value(std::in_place, std::forward<From>(value)) {}

    Result(Error error) : m_status(std::move(error)) {}

    /// Never moves a T, so that types which cannot be moved can be read.
    template <class Fill, class... Arguments>
    Result(detail::FillInPlace /*unused*/, Fill fill, Arguments... arguments)
        : m_value(std::in_place, arguments...), m_status(fill(*m_value)) {
        if (!m_status) {
            m_value.reset();
        }
    }

    explicit operator bool() const noexcept { return has_value(); }
    [[nodiscard]] bool has_value() const noexcept { return m_value.has_value(); }

    T& value() & { return checked(*this); }
    [[nodiscard]] const T& value() const& { return checked(*this); }
    T&& value() && { return std::move(checked(*this)); }

    template <class Other = T> [[nodiscard]] T value_or(Other&& other) const& {
        return m_value.value_or(std::forward<Other>(other));
    }
    template <class Other = T> [[nodiscard]] T value_or(Other&& other) && {
        return std::move(m_value).value_or(std::forward<Other>(other));
    }

    T& operator*() & { return checked(*this); }
    const T& operator*() const& { return checked(*this); }
    T&& operator*() && { return std::move(checked(*this)); }
    T* operator->() { return __builtin_addressof(checked(*this)); }
    const T* operator->() const { return __builtin_addressof(checked(*this)); }

    /// Aborts after a success.
    [[nodiscard]] const Error& error() const { return m_status.error(); }

private:
    template <class Self> static auto& checked(Self& self) {
        if (!self.m_value) {
            detail::abort_on_failed_result(self.error());
        }
        return *self.m_value;
    }

    std::optional<T> m_value;
    Result<void> m_status;
};

namespace detail {

/// A default T, passed to `fill`.
template <class T, class Fill> Result<T> make_and_fill(Fill fill) {
    return emplace_default<T>(
        [&](auto... made) { return Result<T>(FillInPlace{}, fill, made...); });
}

} // namespace detail
} // namespace reflgen
