// What a .gen.cpp's methods, hooks, getters, setters and adapters build on.
#pragma once

#include <reflgen/detail/catching.hpp>
#include <reflgen/detail/generated.hpp>
#include <reflgen/detail/glue_values.hpp>

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace reflgen::detail {

/// A type of which this file may know only the name.
template <class T>
REFLGEN_DETAIL_LOCAL inline constinit TypeTable name_only_table{
    Shape::Opaque, signature<T>(), 0, 1, nullptr, false, false, nullptr, &this_image};

template <class T> REFLGEN_DETAIL_LOCAL TypeTable& table_by_name() {
    return find_table_or(name_only_table<T>);
}

/// A type that cannot be saved, but that an Object can own.
template <class T> REFLGEN_DETAIL_LOCAL TypeTable& table_to_own() {
    return find_table_or(opaque_table<T>);
}

template <class T>
inline constexpr bool is_borrowed_text = std::is_same_v<std::remove_cvref_t<T>, std::string_view> ||
                                         std::is_same_v<std::remove_cvref_t<T>, const char*>;

/// Whether a parameter takes its argument by moving from it. The generator knows of classes that
/// claim to be copyable and are not.
template <class Parameter, bool HoldsMoveOnly> constexpr bool moves() {
    if constexpr (std::is_reference_v<Parameter>) {
        return std::is_rvalue_reference_v<Parameter>;
    } else {
        return HoldsMoveOnly || !std::is_copy_constructible_v<Parameter>;
    }
}

template <class Parameter, bool HoldsMoveOnly = false> constexpr Passing passing() {
    using Plain = std::remove_cvref_t<Parameter>;
    if constexpr (is_borrowed_text<Parameter>) {
        return Passing::Read;
    } else if constexpr (std::is_pointer_v<Plain>) {
        return std::is_const_v<std::remove_pointer_t<Plain>> ? Passing::ConstPointer
                                                             : Passing::Pointer;
    } else {
        const bool refers = std::is_lvalue_reference_v<Parameter> &&
                            !std::is_const_v<std::remove_reference_t<Parameter>>;
        return refers || moves<Parameter, HoldsMoveOnly>() ? Passing::Write : Passing::Read;
    }
}

/// An argument, as exactly the parameter's type, so that the call picks that overload.
template <class Parameter, bool HoldsMoveOnly = false> decltype(auto) passed(void* argument) {
    using Plain = std::remove_cvref_t<Parameter>;
    if constexpr (std::is_same_v<Plain, std::string_view>) {
        return std::string_view(view_as<std::string>(argument));
    } else if constexpr (std::is_same_v<Plain, const char*>) {
        return view_as<std::string>(argument).c_str();
    } else if constexpr (std::is_pointer_v<Plain>) {
        return static_cast<Plain>(argument);
    } else if constexpr (moves<Parameter, HoldsMoveOnly>()) {
        return std::move(view_as<Plain>(argument));
    } else if constexpr (std::is_reference_v<Parameter>) {
        return static_cast<Parameter>(view_as<Plain>(argument));
    } else {
        return std::as_const(view_as<Plain>(argument));
    }
}

template <class T> Returned pointed_at(T* object) {
    return {const_cast<std::remove_const_t<T>*>(object), false, std::is_const_v<T>};
}

/// Makes the call, and keeps what it returns.
template <class Call> Returned result_of(Call call) {
    using Exact = decltype(call());
    using Plain = std::remove_cvref_t<Exact>;
    // A copy is cheap for these, and cannot dangle.
    constexpr bool is_simple = std::is_scalar_v<Plain> || std::is_same_v<Plain, std::string>;
    if constexpr (std::is_void_v<Exact>) {
        call();
        return {};
    } else if constexpr (std::is_same_v<Plain, const char*>) {
        const char* text = call();
        return {text != nullptr ? new std::string(text) : nullptr, true};
    } else if constexpr (std::is_same_v<Plain, std::string_view>) {
        return {new std::string(call()), true};
    } else if constexpr (std::is_pointer_v<Plain>) {
        return pointed_at(call());
    } else if constexpr (std::is_reference_v<Exact> &&
                         !(is_simple && std::is_const_v<std::remove_reference_t<Exact>>)) {
        auto&& referred = call();
        return pointed_at(__builtin_addressof(referred));
    } else {
        return {new Plain(call()), true};
    }
}

template <class Call> Returned returned(Call call) {
    return catching([&] { return result_of(call); },
                    [](const Error& error) { return Returned{.failure = new Error(error)}; });
}

template <class Call> Result<void> call_hook(const Context& context, Call call) {
    return catching([&] { return call_with_context(context, call); },
                    [](const Error& error) { return Result<void>(error); });
}

/// For a getter that lends its text.
inline std::string text_of(std::string_view text) { return std::string(text); }
inline std::string text_of(const char* text) { return text != nullptr ? text : ""; }

/// For a field that has an adapter of its own.
template <class T, class Adapter>
REFLGEN_DETAIL_LOCAL inline constinit TypeTable adapted_table =
    make_table<T>(Shape::Adapter, &AdapterGlue<T, Adapter>::details);

template <class T, class Adapter> REFLGEN_DETAIL_LOCAL TypeTable& table_adapted_by() {
    return adapted_table<std::remove_const_t<T>, Adapter>;
}

/// A field that goes through methods is an adapter from its object to its value. `Methods` has the
/// types Owner and Type, `get`, and perhaps `set` and `starts_from_current`.
template <class Methods> struct REFLGEN_DETAIL_LOCAL AccessorGlue {
    using Owner = typename Methods::Owner;
    using Type = typename Methods::Type;

    static Result<void> save(const void* object, const Context& context, TemporaryVisitor visit,
                             void* state) {
        return call_hook(context, [&] {
            const Type& value = Methods::get(view_as<Owner>(const_cast<void*>(object)));
            visit(state, address_of(value));
        });
    }

    static Type initial([[maybe_unused]] Owner& object) {
        if constexpr (requires { Methods::starts_from_current; } &&
                      std::is_copy_constructible_v<Type>) {
            return Methods::get(object);
        } else {
            static_assert(
                !Access::is_supplied<Type>(),
                "a setter's type needs a default constructor, or else a copy constructor");
            return Access::make<Type>();
        }
    }

    static Result<void> load(void* object, const Context& context, TemporaryVisitor visit,
                             void* state) {
        return call_hook(context, [&]() -> Result<void> {
            Type value = initial(view_as<Owner>(object));
            if (!visit(state, address_of(value))) {
                return {};
            }
            if constexpr (std::is_same_v<decltype(Methods::set(view_as<Owner>(object), value)),
                                         Result<void>>) {
                return Methods::set(view_as<Owner>(object), value);
            } else {
                static_cast<void>(Methods::set(view_as<Owner>(object), value));
                return {};
            }
        });
    }

    static constexpr AdapterTable details = [] {
        AdapterTable made{
            .saved = link_to<Type>(), .save = &save, .load = nullptr, .is_accessor = true};
        if constexpr (requires { &Methods::set; }) {
            made.load = &load;
        }
        return made;
    }();

    static inline constinit TypeTable table{
        Shape::Adapter, signature<Methods>(), sizeof(Type), 1, nullptr, false, false,
        &details,       &this_image};
    static TypeTable& link() { return table; }
};

} // namespace reflgen::detail
