#include "function/gameplay/remote_calls.hpp"
#include "sandbox/flow/flow_probes.hpp"
#include "sandbox/support/playground.hpp"

namespace sandbox::flow_test {
namespace {

using Notes = std::vector<std::string>;
using play::position_of;
using play::thing;
using play::typed;

/// It walks on the plane z = 0.
std::string walker(const std::string& name, const glm::vec3& position,
                   const std::string& more = "") {
    return thing(name, play::placed({position}) + ',' + play::motor(false) + more);
}

struct FlowGame {
    FlowGame() {
        log::take_warnings();
        game.init({&files.assets, {}, add_engine_modules});
    }
    FlowGame(const FlowGame&) = delete;
    FlowGame& operator=(const FlowGame&) = delete;
    ~FlowGame() { game.shutdown(); }

    void write_map(const std::string& name, const std::string& objects) const {
        files.write_file(name, R"({"default_level_url":")" + name + R"(.level"})");
        files.write_file(name + ".level", (objects.find("Hero") != std::string::npos
                                               ? R"({"character_name":"Hero","objects":[)"
                                               : R"({"objects":[)") +
                                              objects + "]}");
    }

    reflgen::Result<void> start(const std::string& url) {
        return game.start({Url::parse(url), "ann"}, std::nullopt);
    }

    PlayerId join(const std::string& name) {
        const PlayerId id = support::value_of(game.admit(name, {}, false));
        support::value_of(game.log_in(id));
        return id;
    }

    void run(int frames, const InputState& input = {}) {
        for (; frames > 0; --frames) {
            game.tick(TestWorld::step, input);
        }
    }

    [[nodiscard]] Controller& controller(PlayerId id) const {
        return *find_derived<Controller>(game.players().at(id).controller);
    }
    [[nodiscard]] MatchState state() const { return game_state_of(game.world())->m_match_state; }
    Notes take_notes() { return std::exchange(game.m_notes, {}); }

    [[nodiscard]] Notes saved_names() const {
        Notes names;
        for (const auto& object :
             support::value_of(game.context().files.level_of(game.world())).m_objects) {
            names.push_back(object.m_name);
        }
        return names;
    }

    TestWorld files;
    NotingInstance game;
};

} // namespace

TEST_CASE("a map loads, its phases run and players log in, each in order") {
    FlowGame test;
    test.write_map("a", walker("Hero", {}, ',' + typed("Lifetime", "")) + ',' +
                            thing("Rules", typed("Lifetime", "") + ',' +
                                               typed("WorldSettings", R"("game_mode":"NotingMode",
        "game_state":"OwnState", "phases":[{"$typeName":"NotingPhase","$context":{"text":"set up"}},
        {"$typeName":"WaitForPlayers","$context":{}},{"$typeName":"Countdown","$context":{"seconds":0.49}}])")));
    test.game.on_post_load_map([](World& world) { note_in(world, "PostLoadMap"); });
    support::value_of(test.start("a?min_players=2&motto=a%26b?colour"));
    CHECK(test.take_notes() == Notes{"Hero loads", "Rules loads", "Hero begins", "Rules begins",
                                     "StartPlay a&b", "set up", "PostLoadMap", "PreLogin ann",
                                     "ChoosePlayerStart", "PostLogin"});
    CHECK(log::take_warnings() ==
          Notes{"nothing uses the option \"colour\"; this game has game, max_players, min_players, "
                "motto, password, respawn_seconds"});
    CHECK(all_derived<OwnState>(test.game.world()).size() == 1);

    test.run(60);
    test.join("bo");
    test.run(29);
    CHECK(test.state() == MatchState::WaitingToStart);
    test.run(1);
    CHECK(test.state() == MatchState::InProgress);
    CHECK(test.take_notes() == Notes{"PreLogin bo", "ChoosePlayerStart", "PostLogin", "bo loads",
                                     "bo begins", "StartMatch"});
    game_mode_of(test.game.world())->end_match();
    test.run(1);
    CHECK(test.state() == MatchState::Ended);
}

TEST_CASE("each component begins and ends play once, and ticks in its group") {
    FlowGame test;
    test.write_map("a", thing("One", typed("TicksLate", "") + ',' + typed("Lifetime", "")) + ',' +
                            thing("Two", typed("TicksEarly", "") + ',' + typed("Lifetime", "")));
    support::value_of(test.start("a"));
    World& world = test.game.world();
    world.add_system({TickGroup::Physics, [](World& ticking, float /*seconds*/) {
                          note_in(ticking, "physics");
                          ticking.destroy(ticking.find_object("Two"));
                          ticking.destroy(ticking.find_object("Two"));
                      }});
    test.take_notes();
    test.run(1);
    CHECK(test.take_notes() == Notes{"early", "physics", "Two ends", "late"});

    const GameObject three = world.create_object("Three");
    const Lifetime lifetime;
    support::value_of(add_component(three, reflgen::Ref{lifetime}));
    support::value_of(remove_component(three, "Lifetime"));
    world.destroy(three);
    CHECK(test.take_notes() == Notes{"Three loads", "Three begins", "Three ends"});
}

TEST_CASE("with no start, the character is the first pawn, and no save loses or gains one") {
    FlowGame test;
    test.write_map("a", walker("Hero", {3, 3, 0}) + ',' + thing("Rock", ""));
    support::value_of(test.start("a"));
    World& world = test.game.world();
    CHECK(world.player().name() == "Hero");
    const PlayerId bo = test.join("bo");
    const PlayerId cy = test.join("cy");
    const glm::vec3 beside = position_of(test.controller(bo).pawn());
    CHECK(glm::distance(beside, glm::vec3(3, 3, 0)) == Approx(1.2));
    CHECK(glm::distance(position_of(test.controller(cy).pawn()), beside) > 1);

    // Each obeys only its own controller. A client's numbers are not trusted.
    call_remote<PlayerController>(test.controller(cy).object(), "steer", ControlInput{{900, 0, 0}});
    call_remote<PlayerController>(test.controller(bo).object(), "steer", ControlInput{{NAN, 0, 0}});
    const glm::vec3 before = position_of(test.controller(cy).pawn());
    test.run(60, play::keys({Key::W}));
    CHECK(position_of(world.player()).y == Approx(1.5).margin(0.1));
    CHECK(position_of(test.controller(cy).pawn()).x - before.x == Approx(1.5).margin(0.1));
    CHECK(position_of(test.controller(bo).pawn()) == beside);
    CHECK(test.saved_names() == Notes{"Hero", "Rock"});

    test.game.log_out(1);
    test.game.log_out(bo);
    CHECK(!world.find_object("Hero"));
    CHECK(!world.find_object("bo"));
    CHECK(player_states(world).size() == 1);
    CHECK(test.saved_names() == Notes{"Hero", "Rock"});
    CHECK(position_of(test.controller(test.join("dee")).pawn()) == glm::vec3(3, 3, 0));
    CHECK(log::take_warnings().empty());
}

TEST_CASE("pawns appear at the start with the most room, and come back when destroyed") {
    FlowGame test;
    test.files.write_file("pawn.json", R"({"components":[)" + play::motor(false) + "]}");
    test.write_map(
        "a", thing("Rules", typed("WorldSettings", R"("default_pawn":"pawn.json")")) + ',' +
                 thing("A", play::placed({{5, 0, 0}}) + ',' + typed("PlayerStart", "")) + ',' +
                 thing("B", play::placed({{-5, 0, 0}}) + ',' + typed("PlayerStart", "")));
    support::value_of(test.start("a?respawn_seconds=0.49"));
    World& world = test.game.world();
    CHECK(position_of(world.player()).x == 5);
    const GameObject second = test.controller(test.join("bo")).pawn();
    CHECK(position_of(second).x == -5);
    CHECK(find_derived<Character>(second) != nullptr);
    CHECK(owner_of(second) == 2);

    world.destroy(world.player());
    test.run(29);
    CHECK(!world.player());
    test.run(1);
    CHECK(world.player().name() == "ann");
    CHECK(position_of(world.player()).x == 5);

    support::value_of(test.game.context().files.save(world, test.files.folder / "saved"));
    CHECK(std::filesystem::exists(test.files.folder / "saved/pawn.json"));
}

TEST_CASE("a start with no room about it, and a phase that is empty, hold nothing up") {
    FlowGame test;
    test.write_map("a", walker("Hero", {}) + ',' +
                            thing("Far", play::placed({{1e30F, 1e30F, 0}}) + ',' +
                                             typed("PlayerStart", "") + ',' +
                                             typed("WorldSettings", R"("phases":[null])")));
    support::value_of(test.start("a"));
    CHECK(test.controller(test.join("bo")).pawn());
    CHECK(test.state() == MatchState::InProgress);
}

TEST_CASE("an AI controller possesses its pawn, and walks or flies it to its goal") {
    FlowGame test;
    test.write_map(
        "a",
        walker("Guard", {}, ',' + typed("Character", R"("ai_controller":"AIController")")) + ',' +
            thing("Drone",
                  play::placed({}) + ',' + typed("Pawn", R"("ai_controller":"AIController")")) +
            ',' + thing("Odd", typed("Pawn", R"("ai_controller":"Nobody")")));
    support::value_of(test.start("a"));
    const std::vector<AIController*> controllers = all_derived<AIController>(test.game.world());
    REQUIRE(controllers.size() == 2);
    for (AIController* controller : controllers) {
        controller->m_goal = Vector3{2, 2, 0};
    }
    test.run(180);
    for (const AIController* controller : controllers) {
        CHECK(!controller->m_goal);
        CHECK(glm::distance(position_of(controller->pawn()), glm::vec3(2, 2, 0)) < 0.4F);
    }
    CHECK(log::take_warnings().at(0).starts_with(
        R"(the object "Odd": ai_controller: there is no AIController called "Nobody")"));
}

TEST_CASE("travel keeps the game, its players and its options, or else stays") {
    FlowGame test;
    test.write_map("a", thing("Old", typed("Lifetime", "")));
    test.write_map("b", walker("Hero", {}, ',' + typed("Lifetime", "")));
    support::value_of(test.start("a?game=NotingMode&motto=x&min_players=2&password=p"));
    const PlayerId bo = support::value_of(test.game.admit("bo", Url::parse("?password=p"), false));
    support::value_of(test.game.log_in(bo));
    test.take_notes();

    for (const char* url : {"nowhere", "b?game=Nothing", "b?max_players=1"}) {
        test.game.travel(Url::parse(url));
        test.run(1);
        CHECK(log::take_warnings().at(0).starts_with("cannot travel to "));
        CHECK(test.game.world().find_object("Old"));
    }
    CHECK(test.take_notes().empty());

    test.game.travel(Url::parse("b"));
    test.run(1);
    CHECK(test.take_notes() == Notes{"Hero loads", "Old ends", "Hero begins"});
    CHECK(test.game.world().player().name() == "Hero");
    CHECK(game_mode_of(test.game.world())->session().m_password == "p");
    // A remote player counts again once its own machine has loaded the map.
    CHECK(test.state() == MatchState::WaitingToStart);
    support::value_of(test.game.log_in(bo));
    CHECK(test.state() == MatchState::InProgress);
    CHECK(!test.game.log_in(bo));
    CHECK(log::take_warnings().empty());
}

TEST_CASE("a level that holds what only the game creates keeps it, unused") {
    for (const char* type : {"GameMode", "NotingMode", "GameSession", "GameState", "PlayerState",
                             "PlayerController", "AIController"}) {
        CAPTURE(type);
        FlowGame test;
        test.write_map("a", thing("Odd", typed(type, "")));
        support::value_of(test.start("a"));
        test.run(2);
        CHECK(log::take_warnings().at(0).ends_with("a WorldSettings can name it"));
        CHECK(test.state() == MatchState::InProgress);
        CHECK(player_states(test.game.world()).size() == 1);
        const auto saved = support::value_of(instance_of(test.game.world().find_object("Odd")));
        CHECK(saved.m_instanced_components.at(0).type()->name() == type);
    }
}

TEST_CASE("a login or an option that is refused says why") {
    FlowGame test;
    test.write_map("a", "");
    const auto failure_of = [&](const char* url) {
        return support::error_of(test.start(url)).message();
    };
    CHECK(failure_of("a?min_players=two").starts_with("the option min_players=two: "));
    CHECK(failure_of("a?max_players=0") == "the option max_players=0: it must be at least 1");
    CHECK(failure_of("a?min_players=17") == "min_players is above max_players, which is 16");

    support::value_of(test.start("a?max_players=2&password=a%20b"));
    const auto refusal_of = [&](const std::string& name, const char* options) {
        return support::error_of(test.game.admit(name, Url::parse(options), false)).message();
    };
    CHECK(refusal_of("bo", "?password=ab").starts_with("wrong password"));
    for (const std::string& name :
         {std::string(), std::string(65, 'x'), std::string("a\nb"), std::string("\xFF")}) {
        CHECK(refusal_of(name, "?password=a b").starts_with("a player's name is"));
    }
    CHECK(test.game.admit("Zoë", Url::parse("?password=a b"), false));
    CHECK(refusal_of("cy", "?password=a b") == "the server is full, with 2 players");
}

} // namespace sandbox::flow_test
