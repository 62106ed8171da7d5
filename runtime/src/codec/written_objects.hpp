#pragma once

#include "codec/unknown_data.hpp"
#include "reflect/pointers.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <utility>
#include <vector>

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
        /// What "$id" says. 0 if it needs none.
        std::uint64_t id = 0;
        /// Where the format wrote it.
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    Target& target_of(Shared shared) {
        Target& target = look_up({shared.object, shared.type->id});
        target.shared = std::move(shared);
        return target;
    }

    Target& target_of(const UnknownPointer& unknown) {
        if (unknown.live.object != nullptr) {
            return target_of(unknown.live);
        }
        // Unknown data that was copied defines an object of its own.
        const Key key{unknown.identity, 0};
        if (unknown.content != nullptr && look_up(key).is_written) {
            m_by_key.erase(key);
        }
        return look_up(key);
    }

    bool is_written(const UnknownPointer& unknown) {
        return (unknown.live.object != nullptr ? target_of(unknown.live)
                                               : look_up({unknown.identity, 0}))
            .is_written;
    }

    /// Returns whether no other shared object lies around this one.
    bool begin_definition(std::size_t depth_left) {
        constexpr std::size_t most_levels = 64;
        const bool is_outermost = !m_defer_below;
        m_defer_below = m_defer_below.value_or(depth_left - std::min(most_levels, depth_left / 2));
        return is_outermost;
    }
    void end_outermost_definition() { m_defer_below.reset(); }

    /// Takes the target if it lies too deep within the outermost.
    bool defer(Target& target, std::size_t depth_left) {
        const bool is_deep = depth_left < m_defer_below.value_or(0);
        if (is_deep) {
            m_deferred.push_back(&target);
        }
        return is_deep;
    }
    [[nodiscard]] bool has_deferred() const { return m_taken < m_deferred.size(); }
    /// In turn, and then null.
    Target* take_deferred() { return has_deferred() ? m_deferred[m_taken++] : nullptr; }

    /// A Value may have ids of its own.
    void avoid_id(std::uint64_t id) { m_taken_ids.push_back(id); }

    /// Numbers the objects that were written and have a reference, in their order, and returns
    /// them.
    std::vector<Target*> assign_ids() {
        std::vector<Target*> named;
        std::ranges::copy_if(m_referred, std::back_inserter(named), &Target::is_written);
        std::ranges::sort(named, {}, &Target::begin);
        std::ranges::sort(m_taken_ids);
        std::uint64_t id = 0;
        for (Target* target : named) {
            do {
                target->id = ++id;
            } while (std::ranges::binary_search(m_taken_ids, id));
        }
        return named;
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
    [[nodiscard]] const std::vector<Target*>& referred() const { return m_referred; }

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
    std::vector<Target*> m_referred;
    std::vector<std::uint64_t> m_taken_ids;
    /// A depth that is left. It is set while the outermost shared object is written.
    std::optional<std::size_t> m_defer_below;
    std::vector<Target*> m_deferred;
    std::size_t m_taken = 0;
};

} // namespace reflgen::detail
