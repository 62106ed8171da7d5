#include "editor/document/history.hpp"

#include <reflgen/json.hpp>
#include <reflgen/patch.hpp>
#include <reflgen/value.hpp>

namespace sandbox {

reflgen::Result<Change> Change::between(const std::string& before, const std::string& after) {
    const auto earlier = reflgen::json::read<reflgen::Value>(before);
    const auto later = earlier ? reflgen::json::read<reflgen::Value>(after) : earlier.error();
    const auto forward = later ? reflgen::diff(*earlier, *later) : later.error();
    const auto backward = forward ? reflgen::diff(*later, *earlier) : forward.error();
    if (!backward) {
        return backward.error();
    }
    Change change;
    change.m_forward = *forward;
    change.m_backward = *backward;
    return change;
}

reflgen::Result<std::string> Change::applied_to(const std::string& text,
                                                Direction direction) const {
    auto tree = reflgen::json::read<reflgen::Value>(text);
    const reflgen::Result<void> patched =
        tree ? reflgen::patch(*tree, direction == Direction::Forward ? m_forward : m_backward)
             : tree.error();
    return patched ? reflgen::json::write(*tree) : patched.error();
}

void History::add(Step step) {
    if (m_saved_at > m_done) {
        m_saved_at.reset();
    }
    m_steps.resize(m_done++);
    m_steps.push_back(std::move(step));
}

const Step* History::next(Direction direction) const {
    if (direction == Direction::Forward) {
        return m_done < m_steps.size() ? &m_steps[m_done] : nullptr;
    }
    return m_done > 0 ? &m_steps[m_done - 1] : nullptr;
}

void History::advance(Direction direction) {
    m_done = direction == Direction::Forward ? m_done + 1 : m_done - 1;
}

} // namespace sandbox
