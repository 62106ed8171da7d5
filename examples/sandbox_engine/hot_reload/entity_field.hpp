// Lets a script's component have an Entity as a field. An id means something only in its own world,
// so it lasts through a reload, and a file holds null.
#pragma once

#include "function/ecs/entity.hpp"

#include <reflgen/context.hpp>
#include <reflgen/std/all.hpp>
#include <reflgen/traits.hpp>

#include <cstdint>
#include <optional>

namespace sandbox {

/// In a context, it says that what is written will be read back into the same world.
struct StaysInItsWorld {};

} // namespace sandbox

template <> struct reflgen::AdapterTraits<sandbox::Entity> {
    using Saved = std::optional<std::uint64_t>;

    static Saved save(const sandbox::Entity& entity, const Context& context) {
        if (context.find<const sandbox::StaysInItsWorld>() == nullptr) {
            return std::nullopt;
        }
        return std::uint64_t{entity.generation} << 32U | entity.index;
    }

    static void load(sandbox::Entity& entity, Saved id, const Context& context) {
        entity = {};
        if (id && context.find<const sandbox::StaysInItsWorld>() != nullptr) {
            entity = {static_cast<std::uint32_t>(*id), static_cast<std::uint32_t>(*id >> 32U)};
        }
    }
};
