#pragma once

#include <cstdint>

namespace sandbox {

/// An index is used again once its entity is gone, but never with the same generation.
struct Entity {
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    std::uint32_t index = none;
    std::uint32_t generation = 0;

    bool operator==(const Entity&) const = default;
};

} // namespace sandbox
