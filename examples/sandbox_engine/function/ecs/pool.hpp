#pragma once

#include "function/ecs/entity.hpp"
#include "function/ecs/layout.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace sandbox {

/// What a pool must know of the type that it holds.
struct PooledType {
    std::size_t size;
    std::size_t alignment;
    /// Returns false if the type cannot be created.
    std::function<bool(void* memory)> create;
    std::function<void(void* object)> destroy;
};

/// The components of one type, side by side in pages. None ever moves, so a pointer to one is good
/// until it is removed. The hole that this leaves is the next to be filled.
class Pool {
public:
    static constexpr std::uint32_t page_size = 1024;

    explicit Pool(PooledType type) : m_type(std::move(type)) {}
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    ~Pool();

    // These take an entity's index.

    [[nodiscard]] bool has(std::uint32_t index) const {
        return index < m_slots.size() && m_slots[index] != Entity::none;
    }
    /// The entity must have one.
    [[nodiscard]] std::uint32_t slot_of(std::uint32_t index) const { return m_slots[index]; }
    /// Null if the entity has none.
    [[nodiscard]] void* find(std::uint32_t index) const {
        return has(index) ? at(slot_of(index)) : nullptr;
    }

    /// A default one, or the one that is there. Null if the type cannot be created.
    void* add(std::uint32_t index);
    void remove(std::uint32_t index);

    [[nodiscard]] const FreeList& holes() const { return m_holes; }
    /// Makes these slots, and fills them in this order. It does nothing once the pool has a slot.
    void take_layout(const FreeList& slots);

    /// For each slot, its entity's index, or Entity::none for a hole.
    [[nodiscard]] const std::vector<std::uint32_t>& owners() const { return m_owners; }
    [[nodiscard]] void* at(std::uint32_t slot) const {
        return m_pages[slot / page_size] + slot % page_size * m_type.size;
    }
    /// Quicker, since the compiler knows the size.
    template <class T> [[nodiscard]] T* at(std::uint32_t slot) const {
        return reinterpret_cast<T*>(m_pages[slot / page_size]) + slot % page_size;
    }

    /// Starts to fetch the components that follow. In a loop that looks each one up, the processor
    /// does not get that far ahead by itself.
    template <class T> static T& read_ahead_of(T* component) {
        __builtin_prefetch(reinterpret_cast<const std::byte*>(component) + read_ahead_bytes);
        return *component;
    }

    /// Whether these slots have no hole, and belong to the same entities in the other pool.
    [[nodiscard]] bool runs_with(const Pool& other, std::uint32_t first, std::uint32_t count) const;

private:
    /// Each block is this much longer, so that the address is within it.
    static constexpr std::size_t read_ahead_bytes = 2048;

    void add_pages();
    void add_hole();

    PooledType m_type;
    /// Each holds one page or more.
    std::vector<std::byte*> m_blocks;
    std::vector<std::byte*> m_pages;
    std::vector<std::uint32_t> m_holes_in_page;
    std::vector<std::uint32_t> m_owners;
    /// By entity index.
    std::vector<std::uint32_t> m_slots;
    FreeList m_holes;
};

} // namespace sandbox
