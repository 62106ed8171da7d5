#include "flow/game_instance.hpp"
#include "flow/streaming/streaming.hpp"
#include "function/gameplay/game_requests.hpp"
#include "function/lua/lua_component.hpp"
#include "sandbox/function/probe_components.hpp"
#include "sandbox/support/playground.hpp"

#include <reflgen/binary.hpp>

namespace sandbox::saved_game_test {
namespace {

using namespace play;

constexpr auto busy_script = R"lua(
    if not state then
        state = setmetatable({ticks = 0, made = {}, maths = math}, {__index = {height = 3}})
        function state.count() state.ticks = state.ticks + 1 end
        ScriptWorld.spawn("Made once")
        only_at_first = true
    else
        assert(state.ticks < 2 or not only_at_first)
        only_at_first = nil
    end
    state.self = state
    state.count()
    if state.ticks % 7 == 0 then
        local place = {x = 6 + state.maths.random(), z = state.height}
        table.insert(state.made, ScriptWorld.spawn_at("Ball", "ball.json", place))
    end
    if state.ticks % 17 == 0 then ScriptWorld.destroy(table.remove(state.made, 1)) end
    if ScriptWorld.was_pressed("W") then state.presses = (state.presses or 0) + 1 end
    set(GameObject, "Counter.count", state.self.ticks * 100 + (state.presses or 0))
    set(find_object("Side"), "StreamingLevel.is_requested", state.ticks > 20 and state.ticks < 70))lua";

/// A game in which each system has something to carry from frame to frame.
struct BusyGame {
    explicit BusyGame(const std::filesystem::path& saved_game = {}) {
        write_files();
        game.init({&files.assets, {}, [](World& made) {
                       add_engine_modules(made);
                       made.service<StreamingSettings>().is_repeatable = true;
                   }});
        started =
            game.start({.world = {"main.level.json"}, .saved_game = saved_game}, std::nullopt);
    }
    BusyGame(const BusyGame&) = delete;
    BusyGame& operator=(const BusyGame&) = delete;
    ~BusyGame() { game.shutdown(); }

    void write_files() const {
        files.write_file("ball.json", R"({"components":[)" + placed({}) + ',' +
                                          rigid_body(shape("Sphere", R"("radius":0.3)"), 1) + ',' +
                                          typed("Feeler", "") + "]}");
        std::string side = thing("Side 0", typed("First", ""));
        std::string objects =
            thing("Floor", placed({{0, 0, -1}}) + ',' + rigid_body(box({40, 40, 1}))) + ',' +
            thing("Hero", placed({{}, turned(90)}) + ',' + motor() + ',' + typed("Feeler", "")) +
            ',' + thing("Zone", placed({{1, 0, 1}}) + ',' + trigger(box(glm::vec3(1)))) + ',' +
            thing("Script", typed("Counter", "") + ',' + lua_script(busy_script)) + ',' +
            thing("Side",
                  typed("StreamingLevel", R"("level_url":"side.json","objects_per_frame":2)")) +
            R"(,{"id":"lift","name":"Lift","instanced_components":[)" + placed({{-5, 0, 1}}) + ',' +
            rigid_body(box({1, 1, 0.1F})) + ',' + typed("BobComponent", "") +
            R"(]},{"name":"Rider","parent":"lift","instanced_components":[)" +
            placed({{0, 0, 0.5F}}) + ',' + rigid_body(box(glm::vec3(0.2F)), 1) + "]}";
        for (int index = 1; index < 7; ++index) {
            const auto height = static_cast<float>(index);
            side += ',' + thing("Side " + std::to_string(index), typed("First", ""));
            objects += ',' + thing("Crate", placed({{2 + height / 9, height / 20, height * 0.7F},
                                                    turned(height * 9)}) +
                                                ',' + rigid_body(box(glm::vec3(0.3F)), 0.1F));
        }
        files.write_file("side.json", R"({"objects":[)" + side + "]}");
        files.write_file("main.level.json",
                         R"({"character_name":"Hero","objects":[)" + objects + "]}");
    }

    /// Returns all that can be seen of it afterwards.
    Texts run(int first_frame, int end) {
        for (int frame = first_frame; frame < end; ++frame) {
            game.tick(TestWorld::step,
                      frame / 10 == 3 ? keys({Key::W, Key::Space}) : keys({Key::W}));
        }
        Texts seen;
        for (const GameObject& object : game.world().objects()) {
            seen.push_back(vector_text(position_of(object)) +
                           support::write(support::value_of(instance_of(object))));
        }
        return seen;
    }

    TestWorld files;
    GameInstance game;
    reflgen::Result<void> started;
};

void check_same(const Texts& seen, const Texts& expected) {
    REQUIRE(seen.size() == expected.size());
    for (std::size_t index = 0; index < seen.size(); ++index) {
        REQUIRE(seen[index] == expected[index]);
    }
}

} // namespace

TEST_CASE("N frames, a save, a load and M frames end exactly where N + M frames do") {
    constexpr int last = 330;
    const support::ScratchFolder folder;
    const std::vector<int> breaks{0, 1, 22, 26, 29, 36, 55, 72, 120, 260};
    BusyGame whole;
    for (std::size_t index = 0; index < breaks.size(); ++index) {
        whole.run(index > 0 ? breaks[index - 1] : 0, breaks[index]);
        support::value_of(whole.game.save_game(folder / std::to_string(breaks[index])));
    }
    const Texts expected = whole.run(breaks.back(), last);
    REQUIRE(log::take_warnings().empty());
    check_same(BusyGame().run(0, last), expected);

    for (const int frame : breaks) {
        CAPTURE(frame);
        BusyGame resumed(folder / std::to_string(frame));
        support::value_of(resumed.started);
        check_same(resumed.run(frame, last), expected);
        CHECK(log::take_warnings().empty());
    }
}

TEST_CASE("a streaming level goes on from each of its stages in a loaded game") {
    const support::ScratchFolder folder;
    BusyGame whole;
    for (int frame = 20; frame < 36; ++frame) {
        whole.run(frame == 20 ? 0 : frame - 1, frame);
        support::value_of(whole.game.save_game(folder / std::to_string(frame)));
    }
    const Texts expected = whole.run(35, 40);
    REQUIRE(whole.game.world().find_object("Side 6").tryGetComponent<First>()->m_ticks > 0);
    const int frame = GENERATE(range(20, 36, 3));
    check_same(BusyGame(folder / std::to_string(frame)).run(frame, 40), expected);
}

TEST_CASE("a Lua function that no first tick defines is missed with a warning") {
    BusyGame running;
    const World& world = running.game.world();
    world.find_object("Script").tryGetComponent<LuaComponent>()->m_lua_script = R"lua(
        n = (n or 0) + 1
        if n == 1 then set(GameObject, "Counter.count", 5) end
        assert(get(GameObject, "Counter.count") == (n == 1 and 5 or n + 3))
        set(GameObject, "Counter.count", n + 4)
        if n == 3 then function late() end end)lua";
    running.run(0, 4);
    const std::filesystem::path file = running.files.folder / "game.save";
    support::value_of(running.game.save_game(file));
    support::value_of(running.game.load_game(file));
    running.run(4, 6);
    CHECK(running.game.world().find_object("Script").tryGetComponent<Counter>()->m_count == 10);
    CHECK(log::take_warnings() ==
          Texts{R"(the object "Script": its Lua script has lost a function: a saved game keeps )"
                "only those that the first tick sets up"});
}

TEST_CASE("a game that cannot be loaded says why, and the running one goes on") {
    BusyGame running;
    const Texts before = running.run(0, 10);
    const std::filesystem::path file = running.files.folder / "game.save";
    const auto refusal = [&] { return support::error_of(running.game.load_game(file)).message(); };
    SECTION("it is not there") { CHECK_THAT(refusal(), Catch::Contains("game.save")); }
    SECTION("it is cut short") {
        support::value_of(running.game.save_game(file));
        std::filesystem::resize_file(file, 500);
        CHECK_THAT(refusal(), Catch::Contains("game.save"));
    }
    SECTION("it is a level") {
        support::value_of(reflgen::binary::save(file, LevelRes()));
        CHECK_THAT(refusal(), Catch::Contains("game.save: the data is of another type"));
    }
    SECTION("its world is gone") {
        support::value_of(running.game.save_game(file));
        std::filesystem::remove(running.files.folder / "main.level.json");
        CHECK_THAT(refusal(), Catch::Contains("game.save: main.level.json"));
    }
    SECTION("gameplay asked for it") {
        running.game.world().service<GameRequests>().load = file;
        running.game.tick(0, keys({Key::W}));
        CHECK_THAT(one_warning(), Catch::StartsWith("the game was not loaded: "));
        return;
    }
    CHECK(running.run(0, 0) == before);
}

} // namespace sandbox::saved_game_test
