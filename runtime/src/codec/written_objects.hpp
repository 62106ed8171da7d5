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
        /// It is being written, and a reader cannot make it until it has all its data.
        bool is_being_built = false;
        /// For such objects: the step at which it was done, and that at which another first
        /// referred to it before it was written. 0 if not yet.
        std::size_t built_at = 0;
        std::size_t awaited_at = 0;
        /// Whether it was written with its type's name.
        bool is_named = false;
        /// From 1, in the order of the first references. 0 if there is none.
        std::uint64_t number = 0;
        /// What "$id" says. 0 if it needs none.
        std::uint64_t id = 0;
        /// Whether a "$ref" that holds a copy of its wrapper has written it.
        bool is_written_by_owner = false;
        /// What to write for one that waits, and has no live object.
        const std::string* type_name = nullptr;
        const Value* content = nullptr;
        /// The number of the scope in which it waits to be written, or 0.
        std::size_t waits_in = 0;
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
        if (unknown.content != nullptr && look_up(key).is_written &&
            !std::exchange(look_up(key).is_written_by_owner, false)) {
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
        constexpr std::size_t most_levels = 16;
        const bool is_outermost = !m_scope.defer_below;
        if (is_outermost) {
            m_scope.defer_below = depth_left - std::min(most_levels, depth_left / 2);
        }
        return is_outermost;
    }
    void end_outermost_definition() { m_scope.defer_below.reset(); }

    /// Whether an object here lies too deep within the outermost.
    [[nodiscard]] bool is_deep(std::size_t depth_left) const {
        return depth_left < m_scope.defer_below.value_or(0);
    }

    void defer(Target& target) {
        target.waits_in = m_scope.number;
        m_scope.deferred.push_back(&target);
    }
    [[nodiscard]] bool has_deferred() const { return m_scope.taken < m_scope.deferred.size(); }

    /// In turn, and then null.
    Target* take_deferred() {
        while (has_deferred()) {
            if (Target* target = m_scope.deferred[m_scope.taken++];
                std::exchange(target->waits_in, 0) != 0) {
                return target;
            }
        }
        return nullptr;
    }

    /// For a value that a reader uses at once. Its objects follow within it, and not after it.
    template <class Write> [[gnu::noinline]] auto write_whole(Write write) {
        Scope outer = std::exchange(m_scope, {.number = ++m_scopes});
        const auto after = write();
        m_scope = std::move(outer);
        return after;
    }
    /// Whether the target would follow too late for the value that is being written.
    [[nodiscard]] bool waits_outside(const Target& target) const {
        return target.waits_in != 0 && target.waits_in != m_scope.number;
    }

    /// Calls `write` for an object that has no default value.
    template <class Write> auto build(Target& target, Write write) {
        const Building outer = std::exchange(
            m_building, {true, std::min(m_building.awaited_at,
                                        target.awaited_at > 0 ? target.awaited_at : never)});
        target.is_being_built = true;
        const auto after = write();
        target.is_being_built = false;
        target.built_at = ++m_steps;
        m_building = outer;
        return after;
    }

    /// For a reference to such an object. A reader builds it at the first, if that lies within
    /// another. It must not then need a third, or it might need the one that it is within.
    bool can_wait_for(Target& target) {
        if (m_building.is_under_way && !target.is_written && target.awaited_at == 0) {
            target.awaited_at = ++m_steps;
        }
        return m_building.awaited_at == never ||
               (target.built_at > 0 && target.built_at < m_building.awaited_at);
    }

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
    using Key = TypedAddress;

    static constexpr std::size_t never = ~std::size_t{0};

    /// Of the objects that are being built.
    struct Building {
        bool is_under_way = false;
        std::size_t awaited_at = never;
    };

    struct Scope {
        std::size_t number = 1;
        /// A depth that is left. It is set while the outermost shared object is written.
        std::optional<std::size_t> defer_below{};
        std::vector<Target*> deferred{};
        std::size_t taken = 0;
    };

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
    Scope m_scope;
    std::size_t m_scopes = 1;
    Building m_building;
    std::size_t m_steps = 0;
};

} // namespace reflgen::detail
