#include "subjects.hpp"

#include "types/changed.hpp"
#include "types/original.hpp"

#include <reflgen/std/all.hpp>

#include <array>

namespace fuzz {
namespace {

template <class Root, class... Held> Subject subject() {
    static reflgen::Registry registry;
    registry.add(reflgen::type_of<Root>());
    (registry.add(reflgen::type_of<Held>()), ...);
    return {&reflgen::type_of<Root>(), &registry};
}

} // namespace

const Subject& original_world() { return subjects().front(); }

std::span<const Subject> subjects() {
    static const std::array all{
        subject<original::World, original::Part, original::Wheel, original::Engine, original::Horn,
                original::Mood, Node, game::Component, game::Light, game::TrapDoor, game::Group,
                game::Abstract, game::Shape, game::Circle, game::Scalars, unions::Layer,
                unions::Tiles, unions::Group, built::Seat>(),
        subject<changed::World, changed::Part, changed::Wheel, changed::Motor, changed::Mood,
                Node>(),
        Subject{&reflgen::type_of<reflgen::Value>(), nullptr}};
    return all;
}

const reflgen::Type& scene_type() { return reflgen::type_of<original::Scene>(); }

} // namespace fuzz
