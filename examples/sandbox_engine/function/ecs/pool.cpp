#include "function/ecs/pool.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace sandbox {

Pool::~Pool() {
    for (const std::uint32_t owner : m_owners) {
        remove(owner);
    }
    for (std::byte* block : m_blocks) {
        ::operator delete(block, std::align_val_t{m_type.alignment});
    }
}

void Pool::add_pages() {
    // A large pool's pages lie end to end, since the processor stops reading ahead at each gap.
    constexpr std::size_t most_pages = 64;
    const std::size_t count = std::clamp<std::size_t>(m_pages.size() / 2, 1, most_pages);
    const std::size_t page_bytes = page_size * m_type.size;
    std::byte* block = m_blocks.emplace_back(static_cast<std::byte*>(
        ::operator new(count * page_bytes + read_ahead_bytes, std::align_val_t{m_type.alignment})));
    for (std::size_t page = 0; page < count; ++page) {
        m_pages.push_back(block + page * page_bytes);
    }
    m_holes_in_page.resize(m_pages.size());
}

void Pool::add_hole() {
    if (m_owners.size() == m_pages.size() * page_size) {
        add_pages();
    }
    ++m_holes_in_page[m_owners.size() / page_size];
    m_holes.push_back(static_cast<std::uint32_t>(m_owners.size()));
    m_owners.push_back(Entity::none);
}

void Pool::take_layout(const FreeList& slots) {
    if (m_owners.empty()) {
        while (m_owners.size() < slots.size()) {
            add_hole();
        }
        m_holes = slots;
    }
}

void* Pool::add(std::uint32_t index) {
    if (void* existing = find(index)) {
        return existing;
    }
    if (m_holes.empty()) {
        add_hole();
    }
    const std::uint32_t slot = m_holes.back();
    if (!m_type.create(at(slot))) {
        return nullptr;
    }
    m_holes.pop_back();
    --m_holes_in_page[slot / page_size];
    m_owners[slot] = index;
    m_slots.resize(std::max<std::size_t>(m_slots.size(), index + 1), Entity::none);
    m_slots[index] = slot;
    return at(slot);
}

void Pool::remove(std::uint32_t index) {
    if (void* component = find(index)) {
        const std::uint32_t slot = std::exchange(m_slots[index], Entity::none);
        m_owners[slot] = Entity::none;
        m_type.destroy(component);
        m_holes.push_back(slot);
        ++m_holes_in_page[slot / page_size];
    }
}

bool Pool::runs_with(const Pool& other, std::uint32_t first, std::uint32_t count) const {
    const std::uint32_t* owners = m_owners.data() + first;
    return m_holes_in_page[first / page_size] == 0 && other.m_owners.size() >= first + count &&
           (&other == this || std::equal(owners, owners + count, other.m_owners.data() + first));
}

} // namespace sandbox
