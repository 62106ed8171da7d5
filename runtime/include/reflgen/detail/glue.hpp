// Turns traits into tables of plain functions.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/detail/access.hpp>
#include <reflgen/detail/shape.hpp>
#include <reflgen/detail/table.hpp>
#include <reflgen/result.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace reflgen::detail {

template <class T> REFLGEN_DETAIL_LOCAL TypeTable& table_of();

/// Has `details`, the table of this shape for T.
template <class T, Shape Which> struct Glue;

template <class T> T& view_as(void* object) { return *static_cast<T*>(object); }
template <class T> const T& view_as(const void* object) { return *static_cast<const T*>(object); }

/// Views keep track of const themselves, so tables deal in plain addresses.
template <class T> void* address_of(const T& object) {
    return const_cast<T*>(__builtin_addressof(object));
}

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

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::String> {
    using Traits = StringTraits<T>;

    static std::string_view view(const void* string) { return Traits::view(view_as<T>(string)); }
    static void assign(void* string, std::string_view text) {
        Traits::assign(view_as<T>(string), text);
    }

    static constexpr StringTable details{&view, &assign};
};

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Sequence> {
    using Traits = SequenceTraits<T>;
    using Element = typename Traits::Element;
    static constexpr bool is_contiguous = requires(T& sequence) { Traits::data(sequence); };

    static std::size_t size(const void* sequence) { return Traits::size(view_as<T>(sequence)); }

    static void resize(void* sequence, std::size_t count) {
        Traits::resize(view_as<T>(sequence), count);
    }

    static void* at(void* sequence, std::size_t index) {
        if constexpr (is_contiguous) {
            return Traits::data(view_as<T>(sequence)) + index;
        } else {
            return address_of<Element>(Traits::at(view_as<T>(sequence), index));
        }
    }

    static void* append(void* sequence) {
        if constexpr (requires(T& typed) { Traits::append(typed); }) {
            return address_of<Element>(Traits::append(view_as<T>(sequence)));
        } else {
            const std::size_t index = size(sequence);
            resize(sequence, index + 1);
            return at(sequence, index);
        }
    }

    static bool for_each(const void* sequence, ElementVisitor visit, void* state) {
        if constexpr (requires(const T& typed) { Traits::elements(typed); }) {
            for (const Element& element : Traits::elements(view_as<T>(sequence))) {
                if (!visit(state, address_of(element))) {
                    return false;
                }
            }
        } else {
            for (std::size_t index = 0, count = size(sequence); index < count; ++index) {
                if (!visit(state, at(const_cast<void*>(sequence), index))) {
                    return false;
                }
            }
        }
        return true;
    }

    static constexpr SequenceTable details = [] {
        SequenceTable table{&table_of<Element>, &size, &resize, &append, &at, nullptr};
        if constexpr (!is_contiguous) {
            table.for_each = &for_each;
        }
        return table;
    }();
};

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Optional> {
    using Traits = OptionalTraits<T>;
    using Element = typename Traits::Element;
    static_assert(!is_nullable<Element>(),
                  "reflgen cannot save an optional of a type that can be null: null would be "
                  "ambiguous");

    static void* get(void* optional) { return Traits::get(view_as<T>(optional)); }
    static void* emplace(void* optional) {
        return address_of<Element>(Traits::emplace(view_as<T>(optional)));
    }
    static void reset(void* optional) { Traits::reset(view_as<T>(optional)); }

    static constexpr OptionalTable details{&table_of<Element>, &get, &emplace, &reset};
};

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Pointer> {
    using Traits = PointerTraits<T>;
    using Pointee = std::remove_const_t<typename Traits::Pointee>;
    static_assert(!is_nullable<Pointee>(),
                  "reflgen cannot save a pointer to a type that can be null: null would be "
                  "ambiguous");

    static void* get(void* pointer) {
        return const_cast<Pointee*>(Traits::get(view_as<T>(pointer)));
    }
    static void reset(void* pointer, void* object) {
        Traits::reset(view_as<T>(pointer), static_cast<Pointee*>(object));
    }
    static Owner& owner(void* pointer) { return Traits::owner(view_as<T>(pointer)); }

    static constexpr PointerTable details = [] {
        if constexpr (std::is_void_v<Pointee>) {
            return PointerTable{nullptr, true, &get, &reset, &owner};
        } else if constexpr (requires(T& pointer) { Traits::owner(pointer); }) {
            return PointerTable{&table_of<Pointee>, true, &get, &reset, &owner};
        } else {
            static_assert(!std::is_polymorphic_v<Pointee> || std::is_final_v<Pointee>,
                          "use reflgen::Ptr to point at a polymorphic class");
            return PointerTable{&table_of<Pointee>, false, &get, &reset};
        }
    }();
};

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Adapter> {
    using Traits = AdapterTraits<T>;
    using Saved = typename Traits::Saved;

    static Result<Saved> convert(const T& value, const Context& context) {
        if constexpr (requires { Traits::save(value, context); }) {
            return Traits::save(value, context);
        } else {
            return Traits::save(value);
        }
    }

    static Result<void> save(const void* value, const Context& context, SavedVisitor visit,
                             void* state) {
        const Result<Saved> saved = convert(view_as<T>(value), context);
        if (!saved) {
            return saved.error();
        }
        visit(state, address_of(*saved));
        return {};
    }

    static Result<void> load(void* value, const Context& context, SavedVisitor visit, void* state) {
        Saved saved = Access::make<Saved>();
        if (!visit(state, address_of(saved))) {
            return {};
        }
        T& typed = view_as<T>(value);
        return call_with_context(
            context,
            [&](const auto&... rest) -> decltype(Traits::load(typed, std::move(saved), rest...)) {
                return Traits::load(typed, std::move(saved), rest...);
            });
    }

    static constexpr AdapterTable details{&table_of<Saved>, &save, &load};
};

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Class> {
    using Traits = StructTraits<T>;
    using Fields = std::remove_const_t<decltype(Traits::fields)>;

    template <std::size_t Index> static void* locate(void* object) {
        return address_of(view_as<T>(object).*get<Index>(Traits::fields).member);
    }

    template <std::size_t Index> static constexpr FieldTable field_table() {
        constexpr auto& field = get<Index>(Traits::fields);
        using Member = typename std::tuple_element_t<Index, Fields>::Type;
        static_assert(!std::is_const_v<Member>, "a const member cannot be loaded");
        return {{field.name, field.cpp_name, field.doc, field.properties},
                &table_of<Member>,
                0,
                &locate<Index>};
    }

    template <class Indices> struct FieldTables;
    template <std::size_t... Index> struct FieldTables<std::index_sequence<Index...>> {
        static constexpr FieldTable all[] = {field_table<Index>()...};
    };

    static constexpr ClassTable details{
        .notes = {Traits::name},
        .fields = FieldTables<std::make_index_sequence<std::tuple_size_v<Fields>>>::all,
    };
};

} // namespace reflgen::detail
