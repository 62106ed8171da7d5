#include "flow/rules/game_mode.hpp"

#include "flow/base/classes.hpp"
#include "flow/base/steps.hpp"
#include "flow/rules/world_settings.hpp"

#include <reflgen/compare.hpp>

#include <stdexcept>

namespace sandbox {
namespace {

void take_settings(GameMode& mode, const WorldSettings& settings) {
    if (!settings.m_default_pawn.empty()) {
        mode.m_default_pawn = settings.m_default_pawn;
    }
    auto phases = *reflgen::clone(settings.m_phases);
    std::ranges::move(mode.m_phases, std::back_inserter(phases));
    mode.m_phases = std::move(phases);
}

/// Now, so that a mistake does not wait for the first login.
reflgen::Result<void> choose_classes(GameMode& mode, const WorldSettings& settings) {
    const auto choose = [](std::string& own, const std::string& wanted, const reflgen::Type& base) {
        reflgen::Result<const reflgen::Type*> type = class_named(own, base);
        if (type && !wanted.empty()) {
            type = class_named(own = wanted, **type);
        }
        return type;
    };
    using reflgen::type_of;
    for (const auto& chosen : {
             choose(mode.m_game_session_class, settings.m_game_session, type_of<GameSession>()),
             choose(mode.m_game_state_class, settings.m_game_state, type_of<GameState>()),
             choose(mode.m_player_controller_class, settings.m_player_controller,
                    type_of<PlayerController>()),
             choose(mode.m_player_state_class, settings.m_player_state, type_of<PlayerState>()),
         }) {
        if (!chosen) {
            return chosen.error();
        }
    }
    return {};
}

template <class T> T& actor_on(GameObject object) {
    auto* actor = find_derived<T>(object);
    if (actor == nullptr) {
        throw std::runtime_error("the game has no " + std::string(reflgen::type_of<T>().name()) +
                                 "; is its script loaded?");
    }
    return *actor;
}

} // namespace

GameState& GameMode::state() const { return actor_on<GameState>({world(), m_state}); }

GameSession& GameMode::session() const { return actor_on<GameSession>({world(), m_session}); }

bool WaitForPlayers::run(GameMode& mode, float /*seconds*/) {
    return mode.player_count() >= mode.m_min_players;
}

reflgen::Result<void> GameMode::init_game(const Url& url, const Url& inherited) {
    const WorldSettings& settings = settings_of(world());
    take_settings(*this, settings);
    if (std::ranges::none_of(m_phases, &reflgen::Ptr<GamePhase>::as<WaitForPlayers>)) {
        m_phases.emplace_back(reflgen::make_ptr<WaitForPlayers>());
    }
    m_pawns.prepare(world().player(), m_default_pawn);
    if (reflgen::Result<void> chosen = choose_classes(*this, settings); !chosen) {
        return chosen;
    }
    note_step("CreateGameSession", m_game_session_class);
    m_session = (*spawn_actor<GameSession>(world(), m_game_session_class))->object();
    note_step("CreateGameState", m_game_state_class);
    m_state = (*spawn_actor<GameState>(world(), m_game_state_class))->object();
    std::vector<reflgen::Ref> targets = all_derived(world(), reflgen::type_of<GameMode>());
    std::ranges::copy(all_derived(world(), reflgen::type_of<GameSession>()),
                      std::back_inserter(targets));
    reflgen::Result<void> applied = apply_options(url, inherited, targets);
    if (applied && m_min_players > session().m_max_players) {
        return reflgen::Error("min_players is above max_players, which is " +
                              std::to_string(session().m_max_players));
    }
    state().m_min_players = m_min_players;
    return applied;
}

void GameMode::start_play() { run_phases(0); }

reflgen::Result<void> GameMode::pre_login(const Player& player, const Url& options,
                                          std::size_t other_players) {
    return session().approve(player, options, other_players);
}

reflgen::Result<Controller*> GameMode::spawn_controller(const std::string& controller_class,
                                                        const Player& player) {
    reflgen::Result<Controller*> controller = spawn_actor<Controller>(world(), controller_class);
    const reflgen::Result<reflgen::Ref> added =
        controller ? add_named((*controller)->object(), m_player_state_class,
                               reflgen::type_of<PlayerState>())
                   : controller.error();
    if (!added) {
        return added.error();
    }
    PlayerState& state = *added->as<PlayerState>();
    state.m_id = player.id;
    state.m_name = player.name;
    auto* human = find_derived<PlayerController>(state.object());
    state.m_is_bot = human == nullptr;
    if (human != nullptr) {
        human->m_is_local = player.is_local;
    }
    return controller;
}

reflgen::Result<GameObject> GameMode::login(const Player& player) {
    note_step("SpawnPlayerController", player.name);
    const auto controller = spawn_controller(m_player_controller_class, player);
    if (!controller) {
        return controller.error();
    }
    note_step("ChoosePlayerStart", player.name);
    m_chosen_starts[player.id] = choose_player_start(**controller);
    return (*controller)->object();
}

Transform GameMode::choose_player_start(Controller& /*controller*/) {
    return m_pawns.choose_start(world());
}

void GameMode::post_login(Controller& controller) {
    restart_player(controller);
    run_phases(0);
}

void GameMode::logout(Controller& controller) {
    m_seconds_without_pawn.erase(controller.player());
    world().destroy(controller.pawn());
    world().destroy(controller.object());
}

void GameMode::restart_player(Controller& controller) {
    const auto* player = find_derived<PlayerState>(controller.object());
    const std::string name = player != nullptr ? player->m_name : controller.object().name();
    world().destroy(controller.pawn());
    const auto chosen = m_chosen_starts.extract(controller.player());
    const Transform start = chosen ? chosen.mapped() : choose_player_start(controller);
    note_step("SpawnPawn", name);
    controller.possess(m_pawns.make(world(), name, start));
    if (controller.pawn()) {
        m_seconds_without_pawn[controller.player()] = 0;
    }
    if (const auto* human = find_derived<PlayerController>(controller.object());
        human != nullptr && human->m_is_local) {
        world().set_player(controller.pawn());
    }
}

reflgen::Result<Controller*> GameMode::add_bot(const std::string& controller_class,
                                               const std::string& name) {
    reflgen::Result<Controller*> controller =
        spawn_controller(controller_class, {++m_last_bot, name});
    if (controller) {
        restart_player(**controller);
    }
    return controller;
}

void GameMode::start_match() {
    note_step("StartMatch");
    state().m_match_state = MatchState::InProgress;
}

void GameMode::end_match() {
    note_step("EndMatch");
    state().m_match_state = MatchState::Ended;
}

void GameMode::tick(float seconds) {
    run_phases(seconds);
    respawn_players(seconds);
}

void GameMode::run_phases(float seconds) {
    if (state().m_match_state != MatchState::WaitingToStart) {
        return;
    }
    for (; m_phase < m_phases.size(); ++m_phase) {
        // Its class is unknown, of which reading has warned, or the inspector has emptied it.
        if (!m_phases[m_phase]) {
            continue;
        }
        if (!m_phases[m_phase]->run(*this, std::exchange(seconds, 0))) {
            return;
        }
        note_step("Phase", m_phases[m_phase].type()->name());
    }
    start_match();
}

void GameMode::respawn_players(float seconds) {
    for (Controller* controller : all_derived<Controller>(world())) {
        const auto waiting = m_seconds_without_pawn.find(controller->player());
        if (waiting == m_seconds_without_pawn.end() || controller->player() == 0 ||
            controller->pawn()) {
            continue;
        }
        waiting->second += seconds;
        if (waiting->second >= m_respawn_seconds) {
            restart_player(*controller);
        }
    }
}

std::size_t GameMode::player_count() const {
    return static_cast<std::size_t>(
        std::ranges::count(player_states(world()), false, &PlayerState::m_is_bot));
}

GameMode* game_mode_of(World& world) {
    const std::vector<GameMode*> modes = all_derived<GameMode>(world);
    return modes.empty() || !world.has_authority() ? nullptr : modes.front();
}

} // namespace sandbox
