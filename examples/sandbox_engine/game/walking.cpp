#include "game/walking.hpp"

#include "function/framework/world.hpp"
#include "function/motor/character_controller.hpp"

namespace sandbox {
namespace {

/// A little wider than a player, so that no place is a tight fit.
CharacterController legs_of(World& world, GameObject walker) {
    return {world.service<PhysicsScene>(), {0.35F, 0.4F, walker.entity()}};
}

} // namespace

std::optional<glm::vec3> walk_from(World& world, GameObject walker, const glm::vec3& start,
                                   const glm::vec2& way) {
    constexpr float stride = 0.25F;
    constexpr float longest_walk = 30;
    if (!(glm::length(way) < longest_walk)) {
        return std::nullopt;
    }
    const CharacterController legs = legs_of(world, walker);
    const int strides = 1 + static_cast<int>(glm::length(way) / stride);
    const glm::vec2 step = way / static_cast<float>(strides);
    CharacterController::Move move = legs.stand(start);
    for (int taken = 0; taken < strides && move.ground; ++taken) {
        const glm::vec2 wanted = glm::vec2(move.position) + step;
        move = legs.walk(move.position, *move.ground, glm::vec3(step, 0));
        if (glm::distance(glm::vec2(move.position), wanted) > stride / 2) {
            return std::nullopt;
        }
    }
    return move.ground ? std::optional(move.position) : std::nullopt;
}

std::vector<glm::vec3> scatter_places(World& world, GameObject walker, const glm::vec3& start,
                                      std::size_t count, std::mt19937& random) {
    const CharacterController legs = legs_of(world, walker);
    const auto landing = legs.fly(legs.find_room(start).value_or(start), world_up * -100.0F);
    if (!landing.ground) {
        return {};
    }
    // The standard fixes mt19937's numbers, but not what its distributions make of them.
    const auto offset = [&] { return static_cast<float>(random() % 1001) / 100 - 5; };
    std::vector<glm::vec3> places{landing.position};
    for (std::size_t tries = 0; tries < 30 * count && places.size() <= count; ++tries) {
        const glm::vec3 from = places[random() % places.size()];
        const glm::vec2 way{offset(), offset()};
        const bool is_apart = std::ranges::none_of(places, [&](const glm::vec2 place) {
            return glm::distance(place, glm::vec2(from) + way) < 2.2F;
        });
        if (const auto end = is_apart ? walk_from(world, walker, from, way) : std::nullopt) {
            places.push_back(*end);
        }
    }
    // Someone stands on the first.
    return {places.begin() + 1, places.end()};
}

} // namespace sandbox
