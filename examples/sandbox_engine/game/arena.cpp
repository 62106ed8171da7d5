#include "game/arena.hpp"

#include "core/log.hpp"
#include "function/framework/behaviour.hpp"
#include "function/transform/transforms.hpp"
#include "game/arena_phases.hpp"
#include "game/arena_state.hpp"
#include "game/party.hpp"
#include "game/walking.hpp"

#include <sstream>

namespace sandbox {
namespace {

constexpr std::size_t most_coins = 10;
constexpr std::size_t places_for_a_coin = 4;

void notify(const Contestant& contestant, const std::string& text, float seconds) {
    if (!contestant.m_is_bot) {
        contestant.gameplay().call_remote<ContestantController>(contestant.object(), "show_notice",
                                                                text, seconds);
    }
}

} // namespace

std::string DiceState::save(const std::mt19937& dice) {
    return (std::ostringstream() << dice).str();
}

void DiceState::load(std::mt19937& dice, const std::string& state) {
    std::istringstream(state) >> dice;
}

Arena::Arena() {
    m_game_state_class = "ArenaState";
    m_phases.emplace_back(reflgen::make_ptr<ChoosePlaces>());
    m_phases.emplace_back(reflgen::make_ptr<SpawnCoins>());
    m_phases.emplace_back(reflgen::make_ptr<WaitForPlayers>());
    m_phases.emplace_back(reflgen::make_ptr<WaitForTravellers>());
    m_phases.emplace_back(reflgen::make_ptr<AddBots>());
    m_phases.emplace_back(reflgen::make_ptr<GetReady>());
}

reflgen::Result<void> Arena::init_game(const Url& url, const Url& inherited) {
    m_character = world().player();
    return PartyMode::init_game(url, inherited);
}

void Arena::choose_places() {
    const Party* party = party_of(world());
    m_random.seed(m_seed + (party != nullptr ? party->m_matches_played : 0));
    const GameObject character(world(), m_character);
    GameObject start = character;
    world().entities().each<const PlayerStart>(
        [&](Entity entity, const PlayerStart& /*marker*/) { start = {world(), entity}; });
    for (const glm::vec3& place : scatter_places(world(), character, pose_of(start).position,
                                                 most_coins * places_for_a_coin, m_random)) {
        m_free_places.push_back(from_glm(place));
    }
    if (m_free_places.empty()) {
        log::warn("Arena: there is no ground to walk on where players start, so it has no coins");
    }
}

void Arena::spawn_coins() {
    const std::size_t count = (m_free_places.size() + places_for_a_coin - 1) / places_for_a_coin;
    for (std::size_t number = 1; number <= count; ++number) {
        ObjectInstanceRes instance{.m_name = "Coin " + std::to_string(number)};
        auto placed = reflgen::make_ptr<TransformComponent>();
        placed->m_transform.m_position = take_free_place();
        // Not from a definition: under a root that lacks these files, a stand-in is still drawn.
        auto drawn = reflgen::make_ptr<MeshComponent>();
        drawn->m_mesh_res.m_sub_meshes.push_back(
            {"asset/mesh/coin.obj", {}, "asset/material/gold.material.json"});
        instance.m_instanced_components.emplace_back(std::move(placed));
        instance.m_instanced_components.emplace_back(std::move(drawn));
        instance.m_instanced_components.emplace_back(reflgen::make_ptr<Coin>());
        sandbox::begin_play(create_from(world(), instance, &world().transient_level()));
    }
}

void Arena::add_bots() {
    const bool is_lonely = !m_lobby.empty() && player_count() == 1;
    for (unsigned number = 1; number <= std::max(m_bots, is_lonely ? 1U : 0U); ++number) {
        if (const auto bot = add_bot("Rival", "Bot " + std::to_string(number))) {
            welcome(**bot);
        }
    }
}

void Arena::start_match() {
    PartyMode::start_match();
    dynamic_cast<ArenaState&>(state()).m_score_limit = m_score_limit;
    m_seconds_left = m_time_limit;
    show_clock(m_seconds_left);
}

void Arena::tick(float seconds) {
    PartyMode::tick(seconds);
    m_seconds_left -= seconds;
    if (state().m_match_state == MatchState::InProgress) {
        show_clock(m_seconds_left);
        for (Coin* coin : all_derived<Coin>(world())) {
            coin->m_seconds_away -= seconds;
            coin->m_is_out = coin->m_seconds_away <= 0;
            offer(*coin);
        }
        if (m_seconds_left <= 0 || best_score() >= m_score_limit) {
            end_match();
        }
    } else if (state().m_match_state == MatchState::Ended && m_seconds_left <= 0 &&
               !m_lobby.empty()) {
        game_of(world())->travel({std::exchange(m_lobby, {}), {{"game", "Lobby"}}});
    }
}

void Arena::offer(Coin& coin) {
    Contestant* taker = nullptr;
    float reach = coin.m_is_out ? 0.9F : 0;
    const glm::vec3 place = pose_of(coin.object()).position;
    for (Contestant* contestant : contestants(world())) {
        const auto* controller = find_derived<Controller>(contestant->object());
        const GameObject pawn = controller != nullptr ? controller->pawn() : GameObject();
        if (const float distance = glm::distance(pose_of(pawn).position, place);
            pawn && distance < reach) {
            taker = contestant;
            reach = distance;
        }
    }
    if (taker == nullptr) {
        return;
    }
    ++taker->m_score;
    notify(*taker, "+1", 0.8F);
    coin.m_is_out = false;
    coin.m_seconds_away = 2;
    if (auto* placed = coin.object().tryGetComponent<TransformComponent>()) {
        m_free_places.push_back(from_glm(place));
        placed->m_transform.m_position = take_free_place();
    }
}

void Arena::end_match() {
    PartyMode::end_match();
    m_seconds_left = m_result_seconds;
    for (Coin* coin : all_derived<Coin>(world())) {
        coin->m_is_out = false;
    }
    std::vector<Contestant*> winners = contestants(world());
    std::erase_if(winners, [best = best_score()](const auto* one) { return one->m_score < best; });
    for (const Contestant* winner : winners) {
        dynamic_cast<ArenaState&>(state()).m_winners.push_back(winner->m_name);
    }
    if (winners.size() == 1) {
        ++winners.front()->m_wins;
        for (const Contestant* one : contestants(world())) {
            notify(*one, one == winners.front() ? "You win!" : "Maybe next time", m_result_seconds);
        }
    }
    if (Party* party = party_of(world())) {
        ++party->m_matches_played;
        for (const Contestant* winner : winners) {
            party->m_wins[winner->m_id] = winner->m_wins;
        }
    }
}

Vector3 Arena::take_free_place() {
    std::swap(m_free_places[m_random() % m_free_places.size()], m_free_places.back());
    const Vector3 place = m_free_places.back();
    m_free_places.pop_back();
    return place;
}

int Arena::best_score() const {
    int best = 0;
    for (const Contestant* contestant : contestants(world())) {
        best = std::max(best, contestant->m_score);
    }
    return best;
}

} // namespace sandbox
