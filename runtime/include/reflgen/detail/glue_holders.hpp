// Glue for the types that hold one value at a time: optionals, pointers, links and variants.
#pragma once

#include <reflgen/detail/glue.hpp>

namespace reflgen::detail {

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Optional> {
    using Traits = OptionalTraits<T>;
    using Element = typename Traits::Element;
    static_assert(std::is_same_v<Element, Value> || !is_nullable<Element>(),
                  "reflgen cannot save an optional of a type that can be null: null would be "
                  "ambiguous");

    static void* get(void* optional) { return Traits::get(view_as<T>(optional)); }
    static void* emplace(void* optional) {
        return address_of<Element>(Traits::emplace(view_as<T>(optional)));
    }
    static void reset(void* optional) { Traits::reset(view_as<T>(optional)); }

    static constexpr bool is_standard =
        requires { requires std::is_same_v<T, typename Traits::StandardOptional>; };
    static constexpr OptionalTable details{link_to<Element>(), &get, &emplace, &reset, is_standard};
};

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Pointer> {
    using Traits = PointerTraits<T>;
    using Pointee = std::remove_const_t<typename Traits::Pointee>;
    static_assert(!is_nullable<Pointee>(),
                  "reflgen cannot save a pointer to a type that can be null: null would be "
                  "ambiguous");
    static constexpr bool keeps_name = requires(const T& pointer) { Traits::type_name(pointer); };

    static constexpr Sharing sharing = [] {
        if constexpr (requires { Traits::standard_sharing; }) {
            return Traits::standard_sharing;
        } else if constexpr (requires { requires Traits::is_intrusive; }) {
            return Sharing::Intrusive;
        } else if constexpr (requires { requires Traits::is_shared; }) {
            return Sharing::Copy;
        } else {
            return Sharing::Unshared;
        }
    }();
    static constexpr bool is_standard = sharing == Sharing::Standard || sharing == Sharing::Weak;

    static void* get(void* pointer) {
        return const_cast<Pointee*>(Traits::get(view_as<T>(pointer)));
    }

    static void reset(void* pointer, [[maybe_unused]] void* object,
                      [[maybe_unused]] std::string_view name) {
        if constexpr (is_standard) {
            view_as<T>(pointer).reset();
        } else if constexpr (keeps_name) {
            Traits::reset(view_as<T>(pointer), static_cast<Pointee*>(object), name);
        } else {
            Traits::reset(view_as<T>(pointer), static_cast<Pointee*>(object));
        }
    }

    static std::string_view type_name(const void* pointer) {
        return Traits::type_name(view_as<T>(pointer));
    }

    static void copy(void* pointer, const void* from, void* /*object*/) {
        view_as<T>(pointer) = view_as<T>(from);
    }

    static constexpr PointerTable details = [] {
        PointerTable table{nullptr, sharing, std::is_const_v<typename Traits::Pointee>, &get,
                           &reset};
        if constexpr (!std::is_void_v<Pointee>) {
            table.pointee = link_to<Pointee>();
        }
        if constexpr (requires { Traits::owner_offset; }) {
            table.owner_offset = Traits::owner_offset;
        }
        if constexpr (keeps_name) {
            table.type_name = &type_name;
        }
        if constexpr (is_standard) {
            table.share = &Traits::share;
            table.lock = &Traits::lock;
        } else if constexpr (sharing != Sharing::Unshared) {
            table.share = &copy;
        }
        return table;
    }();
};

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T*, Shape::Link> {
    static constexpr PointerTable details{link_to<std::remove_const_t<T>>(), Sharing::Unshared,
                                          std::is_const_v<T>};
};

template <class T> struct REFLGEN_DETAIL_LOCAL Glue<T, Shape::Variant> {
    using Traits = VariantTraits<T>;

    static std::size_t index(const void* variant) { return view_as<T>(variant).index(); }

    template <std::size_t Index> static void* get(void* variant) {
        return address_of(Traits::template get<Index>(view_as<T>(variant)));
    }

    template <std::size_t Index> static void emplace(void* variant) {
        emplace_default<typename Traits::template Part<Index>>(
            [&](auto... made) { view_as<T>(variant).template emplace<Index>(made...); });
    }

    template <class Indices> struct Parts;
    template <std::size_t... Index> struct Parts<std::index_sequence<Index...>> {
        static constexpr PartTable all[] = {
            {link_to<typename Traits::template Part<Index>>(), &get<Index>, &emplace<Index>}...};
    };

    static constexpr PartsTable details{Parts<std::make_index_sequence<Traits::size>>::all, &index};
};

} // namespace reflgen::detail
