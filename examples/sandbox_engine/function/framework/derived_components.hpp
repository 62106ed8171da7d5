// Finds components by a class that they derive from.
#pragma once

#include "function/framework/game_object.hpp"

#include <optional>
#include <vector>

namespace sandbox {

/// The object's first component that is a `base`, as its real type.
std::optional<reflgen::Ref> find_derived(GameObject object, const reflgen::Type& base);

template <class T> T* find_derived(GameObject object) {
    const std::optional<reflgen::Ref> found = find_derived(object, reflgen::type_of<T>());
    return found ? found->as<T>() : nullptr;
}

/// Every component in the world that is a `base`, in an order that repeats.
std::vector<reflgen::Ref> all_derived(World& world, const reflgen::Type& base);

template <class T> std::vector<T*> all_derived(World& world) {
    std::vector<T*> found;
    for (const reflgen::Ref& component : all_derived(world, reflgen::type_of<T>())) {
        found.push_back(component.as<T>());
    }
    return found;
}

} // namespace sandbox
