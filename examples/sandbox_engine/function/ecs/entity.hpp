#pragma once

#include <reflgen/context.hpp>
#include <reflgen/std/optional.hpp>
#include <reflgen/traits.hpp>

#include <cstdint>
#include <optional>

namespace sandbox {

/// A handle to an object in one running world. An index is used again once its entity is gone, but
/// never with the same generation.
///
/// As a field it lasts through reloads and saved games, but a level holds null: see ObjectRef.
struct Entity {
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    std::uint32_t index = none;
    std::uint32_t generation = 0;

    bool operator==(const Entity&) const = default;
};

/// In a context, it says that what is written will be read into a world with the same entities.
struct KeepsEntities {
    static reflgen::Context context() {
        static const KeepsEntities mark;
        reflgen::Context marked;
        marked.set(mark);
        return marked;
    }
};

} // namespace sandbox

template <> struct reflgen::AdapterTraits<sandbox::Entity> {
    using Saved = std::optional<std::uint64_t>;

    static Saved save(const sandbox::Entity& entity, const Context& context) {
        if (context.find<const sandbox::KeepsEntities>() == nullptr) {
            return std::nullopt;
        }
        return std::uint64_t{entity.generation} << 32U | entity.index;
    }

    static void load(sandbox::Entity& entity, Saved bits, const Context& context) {
        entity = {};
        if (bits && context.find<const sandbox::KeepsEntities>() != nullptr) {
            entity = {static_cast<std::uint32_t>(*bits), static_cast<std::uint32_t>(*bits >> 32U)};
        }
    }
};
