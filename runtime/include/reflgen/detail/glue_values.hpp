// Glue for strings, adapters and foreign structs.
#pragma once

#include <reflgen/detail/glue.hpp>

namespace reflgen::detail {

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::String> {
    using Traits = StringTraits<T>;
    static constexpr bool is_bounded = requires { Traits::max_size; };

    static std::string_view view(const void* string) { return Traits::view(view_as<T>(string)); }

    static bool assign(void* string, std::string_view text) {
        if constexpr (is_bounded) {
            if (text.size() > Traits::max_size || text.find('\0') != std::string_view::npos) {
                return false;
            }
        }
        Traits::assign(view_as<T>(string), text);
        return true;
    }

    static constexpr StringTable details = [] {
        if constexpr (is_bounded) {
            return StringTable{&view, &assign, Traits::max_size};
        } else {
            return StringTable{&view, &assign};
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

    static Result<void> save(const void* value, const Context& context, TemporaryVisitor visit,
                             void* state) {
        const Result<Saved> saved = convert(view_as<T>(value), context);
        if (!saved) {
            return saved.error();
        }
        visit(state, address_of(*saved));
        return {};
    }

    static Result<void> load(void* value, const Context& context, TemporaryVisitor visit,
                             void* state) {
        auto saved = Access::make<Saved>();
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

    static void copy(void* to, const void* from) { view_as<T>(to) = view_as<T>(from); }
    static bool equal(const void* left, const void* right) {
        return view_as<T>(left) == view_as<T>(right);
    }

    static constexpr AdapterTable details = [] {
        AdapterTable table{&table_of<Saved>, &save, &load};
        if constexpr (std::is_copy_assignable_v<T>) {
            table.copy = &copy;
        }
        if constexpr (requires(const T& value) { static_cast<bool>(value == value); }) {
            table.equal = &equal;
        }
        if constexpr (requires { &Traits::standard_name; }) {
            table.name = &Traits::standard_name;
        }
        return table;
    }();
};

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
        return {{field.name, field.cpp_name, field.doc, field.properties},
                &table_of<Member>,
                0,
                &locate<Index>};
    }

    template <class Indices> struct FieldTables;
    template <std::size_t... Index> struct FieldTables<std::index_sequence<Index...>> {
        // With one to spare, since an array cannot be empty.
        static constexpr FieldTable all[] = {field_table<Index>()..., FieldTable{}};
    };

    static constexpr ClassTable details{
        .notes = {Traits::name},
        .fields = {FieldTables<std::make_index_sequence<count>>::all, count},
    };
};

} // namespace reflgen::detail
