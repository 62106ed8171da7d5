#pragma once

#include <type_traits>
#include <utility>

namespace reflgen {

template <class T> class Result;

namespace detail {

/// As std::invoke, whose header is slow to compile.
template <class Function, class T> decltype(auto) call_with(Function& function, T&& value) {
    if constexpr (std::is_member_function_pointer_v<Function>) {
        return (std::forward<T>(value).*function)();
    } else if constexpr (std::is_member_object_pointer_v<Function>) {
        return std::forward<T>(value).*function;
    } else {
        return function(std::forward<T>(value));
    }
}

/// The members that std::expected chains calls with. `Self` is a Result<T>.
template <class Self, class T> class Chaining {
    friend Self;
    Chaining() = default;

public:
    /// `next` takes the value and returns a Result. An error passes by it.
    template <class Next> auto and_then(Next&& next) & { return chain(self(), next); }
    template <class Next> auto and_then(Next&& next) const& { return chain(self(), next); }
    template <class Next> auto and_then(Next&& next) && { return chain(std::move(self()), next); }

    /// The same for a function that returns a plain value, or void.
    template <class Map> auto transform(Map&& map) & { return wrap(self(), map); }
    template <class Map> auto transform(Map&& map) const& { return wrap(self(), map); }
    template <class Map> auto transform(Map&& map) && { return wrap(std::move(self()), map); }

    /// `recover` takes the error and returns a Result of this type. A value passes by it.
    template <class Recover> Self or_else(Recover&& recover) const& {
        return self() ? self() : Self(recover(self().error()));
    }
    template <class Recover> Self or_else(Recover&& recover) && {
        return self() ? std::move(self()) : Self(recover(self().error()));
    }

private:
    Self& self() { return static_cast<Self&>(*this); }
    [[nodiscard]] const Self& self() const { return static_cast<const Self&>(*this); }

    template <class From, class Function>
    static decltype(auto) call(From&& from, Function& function) {
        if constexpr (std::is_void_v<T>) {
            return function();
        } else {
            return call_with(function, *std::forward<From>(from));
        }
    }

    template <class From, class Next> static auto chain(From&& from, Next& next) {
        using To = std::remove_cvref_t<decltype(call(std::forward<From>(from), next))>;
        return from ? To(call(std::forward<From>(from), next)) : To(from.error());
    }

    template <class From, class Map> static auto wrap(From&& from, Map& map) {
        using To = std::remove_cvref_t<decltype(call(std::forward<From>(from), map))>;
        if (!from) {
            return Result<To>(from.error());
        }
        if constexpr (std::is_void_v<To>) {
            call(std::forward<From>(from), map);
            return Result<To>();
        } else {
            return Result<To>(call(std::forward<From>(from), map));
        }
    }
};

} // namespace detail
} // namespace reflgen
