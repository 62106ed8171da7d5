#pragma once

#include "base/words.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace reflgen::detail {

/// Quick for short names. It differs between machines, so it must never be stored.
[[gnu::always_inline]] inline std::uint64_t hash_name(std::string_view name) {
    const auto mix = [](std::uint64_t hash, std::uint64_t word) {
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
        return hash ^ (hash >> 32U);
    };
    const char* bytes = name.data();
    const std::size_t size = name.size();
    std::uint64_t hash = size * 0xC2B2AE3D27D4EB4FU;
    if (size >= 8) {
        for (std::size_t at = 0; at + 8 < size; at += 8) {
            hash = mix(hash, load_word<std::uint64_t>(bytes + at));
        }
        return mix(hash, load_word<std::uint64_t>(bytes + size - 8));
    }
    if (size >= 4) {
        const std::uint64_t head = load_word<std::uint32_t>(bytes);
        return mix(hash, head << 32U | load_word<std::uint32_t>(bytes + size - 4));
    }
    std::uint64_t word = 0;
    for (const char byte : name) {
        word = word << 8U | static_cast<unsigned char>(byte);
    }
    return mix(hash, word);
}

/// A hash table from the program's own names, which it does not own, to small values.
template <class T> class NameIndex {
public:
    /// The value under this name, which is `value` unless the name was there already.
    T& insert(std::string_view name, T value) {
        if (2 * (m_count + 1) > m_slots.size()) {
            grow();
        }
        const std::uint64_t hash = nonzero_hash(name);
        Slot& slot = m_slots[position(name, hash)];
        if (slot.hash == 0) {
            slot = {hash, name, std::move(value)};
            ++m_count;
        }
        return slot.value;
    }

    [[nodiscard]] const T* find(std::string_view name) const {
        if (m_count == 0) {
            return nullptr;
        }
        const Slot& slot = m_slots[position(name, nonzero_hash(name))];
        return slot.hash != 0 ? &slot.value : nullptr;
    }

private:
    struct Slot {
        std::uint64_t hash = 0;
        std::string_view name;
        T value{};
    };

    static std::uint64_t nonzero_hash(std::string_view name) {
        return hash_name(name) | std::uint64_t{1} << 63U;
    }

    [[nodiscard]] std::size_t position(std::string_view name, std::uint64_t hash) const {
        auto at = static_cast<std::size_t>(hash) & m_mask;
        while (m_slots[at].hash != 0 &&
               (m_slots[at].hash != hash || !is_same_text(m_slots[at].name, name))) {
            at = (at + 1) & m_mask;
        }
        return at;
    }

    void grow() {
        const std::size_t size = m_slots.empty() ? 8 : 2 * m_slots.size();
        m_mask = size - 1;
        for (Slot& slot : std::exchange(m_slots, std::vector<Slot>(size))) {
            if (slot.hash != 0) {
                m_slots[position(slot.name, slot.hash)] = std::move(slot);
            }
        }
    }

    std::vector<Slot> m_slots;
    std::size_t m_mask = 0;
    std::size_t m_count = 0;
};

} // namespace reflgen::detail
