#include "flow/rules/pawn_source.hpp"

#include "flow/actors/pawn.hpp"
#include "function/framework/behaviour.hpp"
#include "function/framework/level_character.hpp"
#include "function/transform/transforms.hpp"

#include <limits>

namespace sandbox {
namespace {

std::vector<Transform> player_starts(World& world) {
    std::vector<Transform> starts;
    world.entities().each<const PlayerStart, const TransformComponent>(
        [&](Entity entity, const PlayerStart& /*start*/, const TransformComponent& /*placed*/) {
            starts.push_back(current_transform_of({world, entity}));
        });
    return starts;
}

float distance_to_pawns(World& world, const Transform& place) {
    float nearest = std::numeric_limits<float>::max();
    for (const Pawn* pawn : all_derived<Pawn>(world)) {
        if (!is_doomed(pawn->object())) {
            const glm::vec3 position = pose_of(pawn->object()).position;
            nearest = std::min(nearest, glm::distance(position, to_glm(place.m_position)));
        }
    }
    return nearest;
}

/// Itself, or a place on one of the rings about it.
Transform free_place_near(World& world, const Transform& middle, bool spares_middle) {
    constexpr int places_in_a_ring = 6;
    constexpr float gap = 1.2F;
    Transform place = middle;
    // Far out, floats are too coarse to step aside.
    constexpr int most_tries = 600;
    const auto is_taken = [&] { return distance_to_pawns(world, place) < gap * 0.75F; };
    for (int tried = 0; tried < most_tries && ((tried == 0 && spares_middle) || is_taken());
         ++tried) {
        const int ring = 1 + tried / places_in_a_ring;
        const glm::quat turn = glm::angleAxis(
            glm::radians(360.0F / places_in_a_ring * static_cast<float>(tried)), world_up);
        const glm::vec3 left = to_glm(middle.m_rotation) * glm::vec3(1, 0, 0);
        place.m_position =
            from_glm(to_glm(middle.m_position) + turn * left * (gap * static_cast<float>(ring)));
    }
    return place;
}

} // namespace

void PawnSource::prepare(GameObject character, std::string definition_url) {
    m_definition_url = std::move(definition_url);
    m_character = character;
    m_character_start = current_transform_of(character);
}

bool PawnSource::offers_character(World& world) const {
    const GameObject character(world, m_character);
    const auto* pawn = find_derived<Pawn>(character);
    return !is_doomed(character) && (pawn == nullptr || pawn->m_player == 0) &&
           player_starts(world).empty();
}

Transform PawnSource::choose_start(World& world) const {
    const std::vector<Transform> starts = player_starts(world);
    if (starts.empty()) {
        return offers_character(world)
                   ? m_character_start
                   : free_place_near(world, m_character_start, !is_doomed({world, m_character}));
    }
    const auto room = [&](const Transform& start) { return distance_to_pawns(world, start); };
    return free_place_near(world, *std::ranges::max_element(starts, {}, room), false);
}

GameObject PawnSource::make(World& world, const std::string& name, const Transform& start) const {
    if (offers_character(world)) {
        return {world, m_character};
    }
    reflgen::Result<ObjectInstanceRes> instance =
        m_definition_url.empty() ? world.service<LevelCharacter>().instance()
                                 : ObjectInstanceRes{.m_definition = m_definition_url};
    if (!instance) {
        return {};
    }
    instance->m_id.clear();
    instance->m_parent.clear();
    instance->m_name = name;
    const GameObject pawn = create_from(world, *instance, &world.transient_level());
    if (pawn.tryGetComponent<TransformComponent>() == nullptr) {
        std::ignore = add_named(pawn, "TransformComponent", reflgen::type_of<Component>());
    }
    Transform& transform = pawn.tryGetComponent<TransformComponent>()->m_transform;
    transform.m_position = start.m_position;
    transform.m_rotation = start.m_rotation;
    begin_play(pawn);
    return pawn;
}

} // namespace sandbox
