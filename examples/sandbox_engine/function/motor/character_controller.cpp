#include "function/motor/character_controller.hpp"

#include <numbers>

namespace sandbox {
namespace {

constexpr int most_deflections = 4;
/// A little more than sweeps can tell apart.
constexpr float contact_slack = 0.002F;

bool is_walkable(const glm::vec3& normal) {
    return normal.z >= std::cos(glm::radians(CharacterController::steepest_slope_degrees));
}

/// The level direction in which a surface faces. None for a floor or a ceiling.
glm::vec3 level_normal(const glm::vec3& normal) {
    const glm::vec3 level(normal.x, normal.y, 0);
    return glm::length(level) > 1e-4F ? glm::normalize(level) : normal;
}

glm::vec3 along_surface(const glm::vec3& step, const glm::vec3& normal) {
    return step - normal * glm::dot(step, normal);
}

/// A step that the last surface has turned back into the one before follows their crease.
glm::vec3 along_crease(const glm::vec3& step, const glm::vec3& last, const glm::vec3& before) {
    if (glm::dot(step, before) >= 0) {
        return step;
    }
    const glm::vec3 crease = glm::cross(last, before);
    const float squared = glm::dot(crease, crease);
    return squared > 1e-6F ? crease * (glm::dot(step, crease) / squared) : step;
}

} // namespace

glm::vec3 CharacterController::centre(const glm::vec3& position) const {
    return position + world_up * (m_capsule.half_height + m_capsule.radius);
}

std::optional<Hit> CharacterController::sweep(const glm::vec3& position,
                                              const glm::vec3& step) const {
    return m_scene.sweep(m_capsule, centre(position), step);
}

std::optional<Overlap> CharacterController::overlap(const glm::vec3& position) const {
    const std::optional<Overlap> deepest = m_scene.deepest_overlap(m_capsule, centre(position));
    return deepest && deepest->depth > contact_slack ? deepest : std::nullopt;
}

bool CharacterController::is_footing(const Hit& hit, const glm::vec3& position) const {
    if (is_walkable(hit.normal)) {
        return true;
    }
    // The round foot meets a stair's edge at a steep angle. What counts is the tread behind it.
    const glm::vec3 above_tread = hit.point - level_normal(hit.normal) * 0.02F + world_up * 0.06F;
    const std::optional<Hit> tread =
        m_scene.sweep({0.005F, 0, m_capsule.owner}, above_tread, world_up * -0.1F);
    return hit.point.z - position.z <= step_height && tread && is_walkable(tread->normal);
}

CharacterController::Move CharacterController::slide(const glm::vec3& position,
                                                     glm::vec3 step) const {
    const glm::vec3 wanted = step;
    Move move{position};
    glm::vec3 last_normal{0};
    for (int turn = 0; turn < most_deflections && glm::dot(step, wanted) > 0; ++turn) {
        const std::optional<Hit> hit = sweep(move.position, step);
        if (!hit) {
            move.position += step;
            break;
        }
        move.position += step * hit->fraction;
        step *= 1 - hit->fraction;
        glm::vec3 normal = hit->normal;
        if (is_walkable(normal)) {
            step.z -= glm::dot(step, normal) / normal.z;
        } else {
            // Treated as upright, so that no one slides up it.
            normal = level_normal(normal);
            step = along_surface(step, normal);
            move.obstacle = move.obstacle ? move.obstacle : hit;
        }
        step = along_crease(step, normal, std::exchange(last_normal, normal));
    }
    return move;
}

CharacterController::Move CharacterController::rise(glm::vec3 position, float height) const {
    glm::vec3 step = world_up * height;
    for (int turn = 0; turn < most_deflections; ++turn) {
        const std::optional<Hit> hit = sweep(position, step);
        if (!hit) {
            return {position + step};
        }
        position += step * hit->fraction;
        if (is_walkable(-hit->normal)) {
            break;
        }
        step = along_surface(step * (1 - hit->fraction), hit->normal);
    }
    return {.position = position, .hit_ceiling = true};
}

CharacterController::Move CharacterController::descend(glm::vec3 position, float depth) const {
    glm::vec3 step = world_up * -depth;
    glm::vec3 last_normal{0};
    std::optional<Hit> hit;
    for (int turn = 0; turn < most_deflections; ++turn) {
        hit = sweep(position, step);
        if (!hit) {
            return {position + step};
        }
        position += step * hit->fraction;
        if (is_walkable(hit->normal)) {
            // Closes the gap that the sweep leaves, so that on a floor at 0 it stands at 0.
            const glm::vec3 foot = position + world_up * m_capsule.radius;
            const float gap = glm::dot(foot - hit->point, hit->normal) - m_capsule.radius;
            position.z -= std::abs(gap) > 1e-4F ? gap / hit->normal.z : 0;
        }
        if (is_footing(*hit, position)) {
            break;
        }
        step = along_surface(step * (1 - hit->fraction), hit->normal);
        step = along_crease(step, hit->normal, std::exchange(last_normal, hit->normal));
        if (step.z > -1e-6F) {
            // Wedged between steep slopes. It must be able to jump out.
            break;
        }
    }
    return {position, hit};
}

CharacterController::Move CharacterController::step_over(const glm::vec3& position,
                                                         const glm::vec3& step) const {
    const std::optional<Hit> ceiling = sweep(position, world_up * step_height);
    const float lift = step_height * (ceiling ? ceiling->fraction : 1);
    const Move across = slide(position + world_up * lift, step);
    Move down = descend(across.position, lift + contact_slack);
    down.obstacle = across.obstacle;
    return down;
}

std::optional<glm::vec3> CharacterController::find_room(const glm::vec3& position) const {
    glm::vec3 nudged = position;
    for (int turn = 0; turn < 2 * most_deflections; ++turn) {
        const std::optional<Overlap> deepest = overlap(nudged);
        if (!deepest) {
            return nudged;
        }
        // From deep inside, the shortest way out may be down through the floor.
        if (deepest->depth > m_capsule.radius && deepest->normal.z < -0.5F) {
            break;
        }
        nudged += deepest->normal * deepest->depth;
    }
    constexpr int rings = 30;
    constexpr int directions = 8;
    for (int ring = 0; ring < rings; ++ring) {
        const float distance = 0.1F * std::pow(1.25F, static_cast<float>(ring));
        for (int direction = 0; direction <= directions; ++direction) {
            const float angle =
                2 * std::numbers::pi_v<float> * static_cast<float>(direction) / directions;
            const glm::vec3 way =
                direction == 0 ? world_up : glm::vec3(std::cos(angle), std::sin(angle), 0);
            if (!overlap(position + way * distance)) {
                return position + way * distance;
            }
        }
    }
    return std::nullopt;
}

CharacterController::Move CharacterController::stand(const glm::vec3& position) const {
    constexpr float reach = 0.05F;
    const Move down = descend(position, reach);
    return down.ground ? down : Move{position};
}

CharacterController::Move CharacterController::walk(const glm::vec3& position, const Hit& ground,
                                                    const glm::vec3& step) const {
    const Move along = slide(position, step);
    if (along.obstacle) {
        const Move over = step_over(position, step);
        if (over.ground && is_footing(*over.ground, over.position) &&
            over.ground->point.z - ground.point.z <= step_height + contact_slack &&
            glm::dot(glm::vec2(over.position - along.position), glm::vec2(step)) >
                0.01F * glm::dot(step, step)) {
            return over;
        }
    }
    // Going down, it keeps to slopes and stairs, and leaves higher edges.
    const float drop =
        step_height + glm::length(step) * std::tan(glm::radians(steepest_slope_degrees));
    Move down = descend(along.position, drop);
    down.obstacle = along.obstacle;
    return down.ground && ground.point.z - down.ground->point.z <= drop ? down : along;
}

CharacterController::Move CharacterController::fly(const glm::vec3& position,
                                                   const glm::vec3& step) const {
    const Move along = slide(position, {step.x, step.y, 0});
    Move move = step.z > 0 ? rise(along.position, step.z) : descend(along.position, -step.z);
    move.obstacle = along.obstacle;
    return move;
}

bool CharacterController::has_anything_below(const glm::vec3& position) const {
    return sweep(position, world_up * -1e5F).has_value();
}

} // namespace sandbox
