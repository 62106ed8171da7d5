#pragma once

#include "document/kept.hpp"
#include "reflect/pointers.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <utility>

namespace reflgen::detail {

/// The objects of one write that pointers may share. Each is written where a strong pointer first
/// reaches it, and whether it needs an id is known only at the end.
class WrittenObjects {
public:
    struct Target {
        /// Keeps its address from being used again by another object.
        Shared shared;
        bool is_written = false;
        /// Whether it was written with its type's name.
        bool is_named = false;
        /// From 1, in the order of the first references. 0 if there is none.
        std::uint64_t number = 0;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    Target& target_of(Shared shared) {
        Target& target = look_up({shared.object, shared.type->id});
        target.shared = std::move(shared);
        return target;
    }

    Target& target_of(const KeptPointer& kept) {
        if (kept.live.object != nullptr) {
            return target_of(kept.live);
        }
        // Kept data that was copied defines an object of its own.
        const Key key{kept.identity, 0};
        if (kept.content != nullptr && look_up(key).is_written) {
            m_by_key.erase(key);
        }
        return look_up(key);
    }

    /// Returns the target's number.
    std::uint64_t refer_to(Target& target) {
        if (target.number == 0) {
            m_referred.push_back(&target);
            target.number = m_referred.size();
        }
        return target.number;
    }

    /// By number. Some were never written: only weak pointers reach them.
    [[nodiscard]] const std::vector<const Target*>& referred() const { return m_referred; }

private:
    using Key = std::pair<const void*, std::uint64_t>;

    Target& look_up(Key key) {
        Target*& target = m_by_key[key];
        if (target == nullptr) {
            target = &m_targets.emplace_back();
        }
        return *target;
    }

    std::deque<Target> m_targets;
    std::map<Key, Target*> m_by_key;
    std::vector<const Target*> m_referred;
};

} // namespace reflgen::detail
