// The generator compiles this to ask which traits a type has, and what it is made of. It
// knows the standard library's types by itself.
#pragma once

#include <reflgen/detail/shape.hpp>

#include <array>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

namespace reflgen::detail::probe {

// The generator reads these by name.
struct NoTraits {};
/// The traits lack a member that the answer needs.
struct Incomplete {};
template <class Facts> struct String {};
template <class Facts, class... Members> struct Struct {};
template <class Facts, class Saved> struct Adapter {};
template <class Facts, class Element> struct Sequence {};
template <class Facts, class Element> struct Set {};
template <class Facts, class Key, class Mapped> struct Map {};
template <class Facts, class Element> struct Optional {};
template <class Facts, class Pointee> struct Pointer {};

/// Constants, as a type, since only types come back from a question.
template <std::size_t... Each> struct Numbers {};

template <class Traits> constexpr std::size_t limit_of() {
    if constexpr (requires { Traits::max_size; }) {
        return Traits::max_size;
    } else if constexpr (requires { Traits::fixed_size; }) {
        return Traits::fixed_size;
    } else {
        return 0;
    }
}

/// The traits' optional members, in the order in which the generator reads them.
template <class T, class Traits>
using OptionsOf = Numbers<(
                              requires { Traits::max_size; } || requires { Traits::fixed_size; }),
                          limit_of<Traits>(), (requires { requires Traits::allows_repeats; }),
                          (requires(T& sequence) { Traits::data(sequence); }),
                          (
                              requires { requires Traits::is_shared; } ||
                              requires { requires Traits::is_intrusive; }),
                          (requires(const T& pointer) { Traits::type_name(pointer); })>;

/// The bytes of a struct's name and of its fields' names, each with a 0 after it.
template <class Traits> struct NamesOf {
    static constexpr auto names = std::apply(
        [](const auto&... field) {
            return std::array{std::string_view(Traits::name), field.name...};
        },
        Traits::fields);

    static constexpr std::size_t size() {
        std::size_t sum = 0;
        for (const std::string_view name : names) {
            sum += name.size() + 1;
        }
        return sum;
    }

    static constexpr std::size_t byte_at(std::size_t at) {
        std::size_t index = 0;
        for (; at > names[index].size(); ++index) {
            at -= names[index].size() + 1;
        }
        return at < names[index].size() ? static_cast<unsigned char>(names[index][at]) : 0;
    }

    template <std::size_t... At> static Numbers<byte_at(At)...> bytes(std::index_sequence<At...>);
};

template <class T, Shape Which = traits_shape<T>()> struct Question {
    static constexpr bool is_standard = Which == Shape::Adapter && !Specialized<AdapterTraits<T>>;
    using Answer = std::conditional_t<Which == Shape::Opaque || is_standard, NoTraits, Incomplete>;
};

template <class T> using Ask = typename Question<T>::Answer;

template <class Traits, template <class...> class Tuple, class... Fields>
Struct<decltype(NamesOf<Traits>::bytes(std::make_index_sequence<NamesOf<Traits>::size()>())),
       typename Fields::Type...>
struct_of(const Tuple<Fields...>&);

template <class T>
    requires requires {
        StructTraits<T>::name;
        StructTraits<T>::fields;
    }
struct Question<T, Shape::Class> {
    using Answer = decltype(struct_of<StructTraits<T>>(StructTraits<T>::fields));
};

template <class T> struct Question<T, Shape::String> {
    using Answer = String<OptionsOf<T, StringTraits<T>>>;
};

template <class T>
    requires requires { typename AdapterTraits<T>::Saved; }
struct Question<T, Shape::Adapter> {
    using Answer = Adapter<OptionsOf<T, AdapterTraits<T>>, typename AdapterTraits<T>::Saved>;
};

template <class T>
    requires requires { typename SequenceTraits<T>::Element; }
struct Question<T, Shape::Sequence> {
    using Answer = Sequence<OptionsOf<T, SequenceTraits<T>>, typename SequenceTraits<T>::Element>;
};

template <class T>
    requires requires { typename SetTraits<T>::Element; }
struct Question<T, Shape::Set> {
    using Answer = Set<OptionsOf<T, SetTraits<T>>, typename SetTraits<T>::Element>;
};

template <class T>
    requires requires {
        typename MapTraits<T>::Key;
        typename MapTraits<T>::Mapped;
    }
struct Question<T, Shape::Map> {
    using Answer =
        Map<OptionsOf<T, MapTraits<T>>, typename MapTraits<T>::Key, typename MapTraits<T>::Mapped>;
};

template <class T>
    requires requires { typename OptionalTraits<T>::Element; }
struct Question<T, Shape::Optional> {
    using Answer = Optional<OptionsOf<T, OptionalTraits<T>>, typename OptionalTraits<T>::Element>;
};

template <class T>
    requires requires { typename PointerTraits<T>::Pointee; }
struct Question<T, Shape::Pointer> {
    using Answer = Pointer<OptionsOf<T, PointerTraits<T>>, typename PointerTraits<T>::Pointee>;
};

} // namespace reflgen::detail::probe
