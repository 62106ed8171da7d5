#pragma once

#include "codec/problems.hpp"
#include "codec/read_links.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace reflgen::detail {

/// Returns false after an error.
bool run_after_load(const TypeInfo& type, void* object, const Place& place, const Context& context,
                    Problems& problems);

/// The AfterLoad hooks that wait for an object which a reference leads to. They run in the order in
/// which their objects were read, except that a reference first runs those of its target.
class HookQueue {
public:
    struct Mark {
        std::size_t steps = 0;
        /// Of the hooks whose object lies in no shared one, and so may yet be moved.
        std::size_t movable = 0;
    };

    struct Step {
        /// Null for a reference.
        const TypeInfo* type = nullptr;
        void* object = nullptr;
        Place place = 0;
        /// Empty if the target's hooks may need those of the reference's holder.
        std::optional<std::uint64_t> target{};
        bool is_done = false;
    };

    [[nodiscard]] Mark mark() const { return {m_steps.size(), m_movable}; }
    [[nodiscard]] bool has_grown(Mark mark) const { return m_steps.size() > mark.steps; }
    [[nodiscard]] bool has_movable(Mark mark) const { return m_movable > mark.movable; }
    [[nodiscard]] bool has_steps_of(std::uint64_t id) const { return m_ranges.contains(id); }
    std::span<Step> steps_since(Mark mark) { return std::span(m_steps).subspan(mark.steps); }

    void add(Step step) {
        m_movable += step.type != nullptr ? 1 : 0;
        m_steps.push_back(std::move(step));
    }

    /// The hooks around a link wait for it, and both its ends must be followed as theirs are.
    void add_link_site(ReadLinks::Site site) {
        m_links.add(std::move(site), m_steps.size());
        m_steps.emplace_back();
        ++m_movable;
    }
    ReadLinks& links() { return m_links; }

    /// The steps since the mark belong to a shared object, which `owner` holds in place.
    void close(Mark mark, std::optional<std::uint64_t> id, std::shared_ptr<void> owner);

    /// Gives a list its final size, so that its elements move no more, and returns their addresses.
    /// The hooks since the mark follow their objects, which lie in the last element so far.
    std::vector<void*> grow_list(Mark mark, const TypeInfo& type, void* list, std::size_t size);

    /// Runs and removes the steps since the mark. `fill` takes each reference's target first, and
    /// may add its steps. Both return false after an error.
    bool run(Mark mark, const std::function<bool(std::uint64_t)>& fill, const Context& context,
             Problems& problems);

private:
    struct Range {
        std::size_t begin;
        std::size_t end;
    };

    std::vector<Step> m_steps;
    ReadLinks m_links;
    std::size_t m_movable = 0;
    std::map<std::uint64_t, Range> m_ranges;
    /// The ids of the ranges, in the order in which they were closed, each with its end.
    std::vector<std::pair<std::uint64_t, std::size_t>> m_closed;
    std::vector<std::shared_ptr<void>> m_owners;
};

} // namespace reflgen::detail
