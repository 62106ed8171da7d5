// Glue for adapters and foreign structs. Only code that has such traits pays for these includes.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/detail/glue.hpp>
#include <reflgen/result.hpp>

#include <concepts>

namespace reflgen::detail {

/// Calls a user's function, which may leave out the Context and need not return a Result.
template <class Call> Result<void> call_with_context(const Context& context, Call call) {
    if constexpr (!std::is_invocable_v<Call, const Context&>) {
        return call_with_context(context, [&](const Context&) { return call(); });
    } else if constexpr (std::is_void_v<std::invoke_result_t<Call, const Context&>>) {
        call(context);
        return {};
    } else {
        return call(context);
    }
}

// A container claims to have = and == even if its elements do not. It may hold itself, so these
// look only a few levels deep.

template <class T>
concept Collection = requires(T& whole) {
    typename T::value_type;
    whole.begin();
};

template <class T, int Levels = 4> constexpr bool can_copy() {
    if constexpr (Levels > 0 && Collection<T>) {
        return std::is_copy_constructible_v<typename T::value_type> &&
               can_copy<typename T::value_type, Levels - 1>();
    } else {
        return true;
    }
}

template <class T, int Levels = 4> constexpr bool can_compare() {
    if constexpr (std::is_array_v<T> ||
                  !requires(const T& value) { static_cast<bool>(value == value); }) {
        return false;
    } else if constexpr (Levels > 0 && Collection<T>) {
        return can_compare<typename T::value_type, Levels - 1>();
    } else if constexpr (Levels < 4 && requires { typename T::second_type; }) {
        return can_compare<typename T::second_type, Levels>();
    } else {
        return !requires(const T& variant) { variant.valueless_by_exception(); };
    }
}

/// Whether it is a smart pointer, or holds such.
template <class T, int Levels = 4> constexpr bool compares_addresses() {
    if constexpr (Levels > 0 && requires { typename T::value_type; }) {
        return compares_addresses<typename T::value_type, Levels - 1>();
    } else if constexpr (requires { typename T::second_type; }) {
        return compares_addresses<typename T::second_type, Levels>();
    } else {
        return requires { typename T::element_type; };
    }
}

template <class T, class Traits> struct REFLGEN_DETAIL_LOCAL AdapterGlue {
    using Saved = typename Traits::Saved;
    static_assert(!Access::is_supplied<Saved>(),
                  "an adapter's Saved type needs a default constructor");

    static Result<Saved> convert(const T& value, const Context& context) {
        if constexpr (requires { Traits::save(value, context); }) {
            return Traits::save(value, context);
        } else {
            return Traits::save(value);
        }
    }

    static Result<void> save(const void* value, const Context& context, TemporaryVisitor visit,
                             void* state) {
        Result<Saved> saved = convert(view_as<T>(value), context);
        if (!saved) {
            return saved.error();
        }
        visit(state, address_of(*saved));
        return {};
    }

    static constexpr bool has_start = requires(T& value) {
        { Traits::start(value) } -> std::same_as<Saved>;
    };

    static Saved start([[maybe_unused]] T& value) {
        if constexpr (has_start) {
            return Traits::start(value);
        } else {
            return Access::make<Saved>();
        }
    }

    static Result<void> load(void* value, const Context& context, TemporaryVisitor visit,
                             void* state) {
        T& typed = view_as<T>(value);
        Saved saved = start(typed);
        if (!visit(state, address_of(saved))) {
            return {};
        }
        return call_with_context(
            context,
            [&](const auto&... rest) -> decltype(Traits::load(typed, std::move(saved), rest...)) {
                return Traits::load(typed, std::move(saved), rest...);
            });
    }

    static void copy(void* to, const void* from) { view_as<T>(to) = view_as<T>(from); }
    static bool equal(const void* left, const void* right) {
        return view_as<T>(left) == view_as<T>(right);
    }

    static constexpr AdapterTable details = [] {
        AdapterTable table{link_to<Saved>(), &save, &load};
        table.loads_in_place = has_start;
        if constexpr (std::is_copy_assignable_v<T> && can_copy<T>()) {
            table.copy = &copy;
        }
        if constexpr (can_compare<T>()) {
            table.equal = &equal;
            table.compares_addresses = compares_addresses<T>();
        }
        if constexpr (requires { &Traits::standard_name; }) {
            table.name = &Traits::standard_name;
        }
        return table;
    }();
};

template <class T>
struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Adapter> : AdapterGlue<T, AdapterOf<T>> {};

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Class> {
    using Traits = StructTraits<T>;
    using Fields = std::remove_const_t<decltype(Traits::fields)>;
    static constexpr std::size_t count = std::tuple_size_v<Fields>;

    template <std::size_t Index> static void* locate(void* object) {
        return address_of(view_as<T>(object).*get<Index>(Traits::fields).member);
    }

    template <std::size_t Index> static constexpr FieldTable field_table() {
        constexpr auto& field = get<Index>(Traits::fields);
        using Member = typename std::tuple_element_t<Index, Fields>::Type;
        static_assert(!std::is_const_v<Member>, "a const member cannot be loaded");
        return {{field.name,
                 field.cpp_name,
                 field.doc,
                 {field.properties.data(), field.properties.size()}},
                link_to<Member>(),
                0,
                &locate<Index>};
    }

    template <class Indices> struct FieldTables;
    template <std::size_t... Index> struct FieldTables<std::index_sequence<Index...>> {
        // With one to spare, since an array cannot be empty.
        static constexpr FieldTable all[] = {field_table<Index>()..., FieldTable{}};
    };

    static constexpr ClassTable details{
        .metadata = {Traits::name},
        .fields = {FieldTables<std::make_index_sequence<count>>::all, count},
    };
};

} // namespace reflgen::detail
