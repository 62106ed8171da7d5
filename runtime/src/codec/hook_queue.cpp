#include "codec/hook_queue.hpp"

#include <reflgen/result.hpp>

#include <utility>

namespace reflgen::detail {

bool run_after_load(const TypeInfo& type, void* object, const Place& place, const Context& context,
                    Problems& problems) {
    const Result<void> ran = run_hooks(type.after_load, object, context);
    if (!ran) {
        problems.fail({place, ran.error().code(), ran.error().message()});
    }
    return ran.has_value();
}

void HookQueue::close(Mark mark, std::optional<std::uint64_t> id, std::shared_ptr<void> owner) {
    m_movable = mark.movable;
    m_owners.push_back(std::move(owner));
    if (id) {
        m_ranges[*id] = {mark.steps, m_steps.size()};
        m_closed.emplace_back(*id, m_steps.size());
    }
}

bool HookQueue::run(Mark mark, const Context& context, Problems& problems) {
    for (std::vector<Range> open{{mark.steps, m_steps.size()}}; !open.empty();) {
        if (open.back().begin == open.back().end) {
            open.pop_back();
            continue;
        }
        Step& step = m_steps[open.back().begin++];
        if (std::exchange(step.is_done, true)) {
            continue;
        }
        if (step.type != nullptr) {
            if (!run_after_load(*step.type, step.object, step.place, context, problems)) {
                return false;
            }
        } else if (step.target && has_steps_of(*step.target)) {
            open.push_back(m_ranges.extract(*step.target).mapped());
        }
    }
    for (; !m_closed.empty() && m_closed.back().second > mark.steps; m_closed.pop_back()) {
        m_ranges.erase(m_closed.back().first);
    }
    m_steps.resize(mark.steps);
    m_movable = mark.movable;
    return true;
}

} // namespace reflgen::detail
