#pragma once

#include <reflgen/registry.hpp>
#include <reflgen/type.hpp>

#include <span>

namespace fuzz {

/// A type to read inputs as, and the types that its pointers can hold.
struct Subject {
    const reflgen::Type* type;
    const reflgen::Registry* registry;
};

/// The type that the seeds are written from.
const Subject& original_world();

/// The original world, the changed one, and a Value.
std::span<const Subject> subjects();

/// For functions that take no registry.
const reflgen::Type& scene_type();

} // namespace fuzz
