// Where entities and components lie, which decides the order in which systems visit them. A saved
// game keeps it, so that it plays on exactly as it would have.
#pragma once

#include <reflgen/annotations.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace sandbox {

/// Places are handed out from its end. As a layout, it holds each of 0 to N - 1 once.
using FreeList = std::vector<std::uint32_t>;

STRUCT(PoolLayout) {
    std::string m_type;
    FreeList m_slots;
};

STRUCT(EntityLayout) {
    std::vector<std::uint32_t> m_generations;
    FreeList m_indices;
    std::vector<PoolLayout> m_pools;
};

} // namespace sandbox
