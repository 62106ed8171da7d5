#include "game/rival.hpp"

#include "function/transform/transforms.hpp"
#include "game/coin.hpp"
#include "game/walking.hpp"

#include <map>

namespace sandbox {

ControlInput Rival::decide(float seconds) {
    m_seconds_to_think -= seconds;
    if (m_seconds_to_think <= 0) {
        // Its slow wits give people a chance.
        m_seconds_to_think = 1;
        m_goal = choose_goal();
    }
    return AIController::decide(seconds);
}

std::optional<Vector3> Rival::choose_goal() {
    const glm::vec3 here = pose_of(pawn()).position;
    std::multimap<float, glm::vec3> by_distance;
    for (const Coin* coin : all_derived<Coin>(world())) {
        if (const glm::vec3 there = pose_of(coin->object()).position; coin->m_is_out) {
            by_distance.emplace(glm::distance(here, there), there);
        }
    }
    for (const auto& [distance, there] : by_distance) {
        const std::optional<glm::vec3> end = walk_from(world(), pawn(), here, there - here);
        if (end && glm::distance(*end, there) < 1) {
            return from_glm(there);
        }
    }
    if (by_distance.empty()) {
        return std::nullopt;
    }
    // All are behind something. It sets off for each in turn, to see from elsewhere.
    const auto turn = static_cast<std::ptrdiff_t>(m_detours++ % by_distance.size());
    return from_glm(std::next(by_distance.begin(), turn)->second);
}

} // namespace sandbox
