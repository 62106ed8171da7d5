// The generator compiles this to ask which traits a type has, and what it is made of.
#pragma once

#include <reflgen/detail/shape.hpp>
#include <reflgen/std/all.hpp>

namespace reflgen::detail::probe {

// The generator reads these by name. `Traits` leads it to the specialization's file.
struct None {};
template <class Traits> struct String {};
template <class Traits, class... Members> struct Struct {};
template <class Traits, class Saved> struct Adapter {};
template <class Traits, class Element> struct Sequence {};
template <class Traits, class Element> struct Set {};
template <class Traits, class Key, class Mapped> struct Map {};
template <class Traits, class Element> struct Optional {};
template <class Traits, class Pointee> struct Pointer {};

template <class T, Shape = traits_shape<T>()> struct Question {
    using Answer = None;
};

template <class T> using Ask = typename Question<T>::Answer;

template <class Traits, template <class...> class Tuple, class... Fields>
Struct<Traits, typename Fields::Type...> struct_of(const Tuple<Fields...>&);

template <class T> struct Question<T, Shape::Class> {
    using Answer = decltype(struct_of<StructTraits<T>>(StructTraits<T>::fields));
};

template <class T> struct Question<T, Shape::String> {
    using Answer = String<StringTraits<T>>;
};

template <class T> struct Question<T, Shape::Adapter> {
    using Answer = Adapter<AdapterTraits<T>, typename AdapterTraits<T>::Saved>;
};

template <class T> struct Question<T, Shape::Sequence> {
    using Answer = Sequence<SequenceTraits<T>, typename SequenceTraits<T>::Element>;
};

template <class T> struct Question<T, Shape::Set> {
    using Answer = Set<SetTraits<T>, typename SetTraits<T>::Element>;
};

template <class T> struct Question<T, Shape::Map> {
    using Answer = Map<MapTraits<T>, typename MapTraits<T>::Key, typename MapTraits<T>::Mapped>;
};

template <class T> struct Question<T, Shape::Optional> {
    using Answer = Optional<OptionalTraits<T>, typename OptionalTraits<T>::Element>;
};

template <class T> struct Question<T, Shape::Pointer> {
    using Answer = Pointer<PointerTraits<T>, typename PointerTraits<T>::Pointee>;
};

} // namespace reflgen::detail::probe
