// Stands for another target's header: it is included, and not scanned.
#pragma once
#include <reflgen/annotations.hpp>
#include <reflgen/traits.hpp>

#include <string>
#include <tuple>

namespace engine {
STRUCT(Actor) {
    virtual void tick() = 0;
    unsigned long long id;
};
STRUCT(Unused) {};
struct Texture;

template <class T> struct Vec2 { T x, y; };
struct Handle {};
struct Tag {};
struct Corners {};
template <class T> struct Counted {};
} // namespace engine

template <class T> struct reflgen::StructTraits<engine::Vec2<T>> {
    static constexpr auto name = "vec2";
    static constexpr std::tuple fields{field("x", &engine::Vec2<T>::x), field("ÿ", &engine::Vec2<T>::y)};
};
template <> struct reflgen::AdapterTraits<engine::Handle> { using Saved = std::string; };
template <> struct reflgen::StringTraits<engine::Tag> { static constexpr std::size_t max_size = 12; };
template <> struct reflgen::SequenceTraits<engine::Corners> {
    using Element = float;
    static constexpr std::size_t fixed_size = 4;
};
template <class T> struct reflgen::PointerTraits<engine::Counted<T>> {
    using Pointee = T;
    static constexpr bool is_shared = true;
};
