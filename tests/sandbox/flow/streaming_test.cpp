#include "flow/game_instance.hpp"
#include "flow/streaming/streaming.hpp"
#include "resource/mesh_asset.hpp"
#include "sandbox/flow/streaming_probes.hpp"
#include "sandbox/function/probe_components.hpp"
#include "sandbox/support/playground.hpp"

#include <thread>

namespace sandbox::streaming_test {
namespace {

using play::placed;
using play::typed;
using support::Texts;

std::string object_text(const std::string& name, const std::string& components = "",
                        const std::string& definition = "") {
    return R"({"name":")" + name + R"(","definition":")" + definition +
           R"(","instanced_components":[)" + components + "]}";
}

std::string streamer(const std::string& name, const std::string& url,
                     const std::string& fields = R"("is_requested":true)") {
    return object_text(name, typed("StreamingLevel", R"("level_url":")" + url + "\"," + fields));
}

std::string body(const glm::vec3& position, float inverse_mass) {
    return placed({position}) + ',' +
           typed("RigidBodyComponent", R"("rigidbody_res":{"inverse_mass":)" +
                                           support::write(inverse_mass) + R"(,"shapes":[)" +
                                           play::box({2, 2, 0.5F}) + "]}");
}

/// Its side.json has the probes First and Last, with others between them that are called by their
/// places.
struct StreamingGame {
    explicit StreamingGame(int count = 2, bool is_repeatable = true) {
        std::string objects = object_text("First", "", "probe.json");
        for (int place = 1; place < count - 1; ++place) {
            objects += ',' + object_text(std::to_string(place), "", "probe.json");
        }
        write_level("side.json", objects + ',' + object_text("Last", "", "probe.json"));
        files.write_file("probe.json", R"({"components":[)" + typed("StreamedProbe", "") + "]}");
        files.write_file("world.json", R"({"default_level_url":"main.json"})");
        game.init({&files.assets, {}, [is_repeatable](World& made) {
                       add_engine_modules(made);
                       made.service<StreamingSettings>().is_repeatable = is_repeatable;
                   }});
    }
    StreamingGame(const StreamingGame&) = delete;
    StreamingGame& operator=(const StreamingGame&) = delete;
    ~StreamingGame() { game.shutdown(); }

    void write_level(const std::string& url, const std::string& objects) const {
        files.write_file(url, R"({"gravity":{"z":-5},"objects":[)" + objects + "]}");
    }

    /// The player's pawn is the Hero.
    void start(const std::string& objects) {
        files.write_file("main.json", R"({"character_name":"Hero","objects":[)" +
                                          object_text("Hero", placed({})) + ',' + objects + "]}");
        support::value_of(game.start({{"world.json"}}, std::nullopt));
    }

    void run(int frames) {
        for (; frames > 0; --frames) {
            game.tick(TestWorld::step, {});
        }
    }

    /// Returns the frames that it took.
    template <class IsDone> int run_until(IsDone is_done) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
        int frames = 0;
        for (; !is_done() && std::chrono::steady_clock::now() < deadline; ++frames) {
            run(1);
            std::this_thread::yield();
        }
        REQUIRE(is_done());
        return frames;
    }
    int load() {
        request().m_is_requested = true;
        return run_until([&] { return request().m_is_loaded; });
    }
    int unload() {
        request().m_is_requested = false;
        return run_until([&] { return world().levels().size() == 1; });
    }

    [[nodiscard]] World& world() const { return game.world(); }
    [[nodiscard]] StreamingLevel& request(const std::string& name = "Side") const {
        return *world().find_object(name).tryGetComponent<StreamingLevel>();
    }
    [[nodiscard]] std::ptrdiff_t streamed_count() const {
        return std::ranges::count_if(world().objects(), [](GameObject object) {
            return record_of(object).owner->url == "side.json";
        });
    }
    [[nodiscard]] Texts take_calls() const {
        return std::exchange(world().service<StreamedCalls>().calls, {});
    }

    [[nodiscard]] LevelRes saved(const std::string& url) const {
        const support::ScratchFolder folder;
        support::value_of(game.context().files.save(world(), folder / ""));
        CHECK(std::filesystem::exists(folder / "probe.json"));
        return support::value_of(reflgen::json::load<LevelRes>(folder / url));
    }

    TestWorld files;
    GameInstance game;
};

} // namespace

TEST_CASE("a streaming level comes and goes on request, a few objects in each frame") {
    StreamingGame test(120);
    test.start(streamer("Side", "side.json", R"("objects_per_frame":40)"));
    test.run(2);
    CHECK(test.world().levels().size() == 1);

    test.request().m_is_requested = true;
    test.run(2);
    CHECK(test.streamed_count() == 80);
    CHECK_FALSE(test.world().levels().back().is_complete);
    CHECK(test.load() == 7);
    CHECK(test.world().levels().back().is_complete);
    const GameObject last = test.world().find_object("Last");
    CHECK(record_of(last).owner == &test.world().levels().back());
    CHECK(record_of(last).is_from_file);
    CHECK(last.tryGetComponent<StreamedProbe>()->m_ticks == 1);
    CHECK(test.world().gravity().z == -9.8F);

    const GameObject adopted = test.world().create_object("Adopted", record_of(last).owner);
    test.request().m_is_requested = false;
    test.run(1);
    CHECK(test.streamed_count() == 81);
    CHECK_FALSE(test.world().levels().back().is_complete);
    CHECK_FALSE(test.request().m_is_loaded);
    test.unload();
    CHECK_FALSE(adopted);
    CHECK(log::take_warnings().empty());
}

TEST_CASE("streamed objects load, begin and end once each, however the request changes") {
    StreamingGame test(3);
    test.start(streamer("Side", "side.json", R"("objects_per_frame":1)"));
    const Texts whole{"First loads", "1 loads",   "Last loads", "First begins", "1 begins",
                      "Last begins", "Last ends", "1 ends",     "First ends"};
    for (int frames = 1; frames <= 9; ++frames) {
        CAPTURE(frames);
        test.request().m_is_requested = true;
        test.run(frames);
        test.request().m_is_requested = false;
        test.run(1);
        test.load();
        CHECK(test.streamed_count() == 3);
        test.unload();
        Texts expected(whole.begin(), whole.begin() + std::max(frames - 3, 0));
        expected.insert(expected.end(), whole.end() - std::max(frames - 6, 0), whole.end());
        expected.insert(expected.end(), whole.begin(), whole.end());
        CHECK(test.take_calls() == expected);
    }
}

TEST_CASE("a level is streamed by the distance to any player's pawn, with a margin") {
    StreamingGame test;
    test.start(streamer("Side", "side.json", R"("load_distance":10,"unload_margin":3)"));
    const auto is_loaded_at = [&](GameObject pawn, float x) {
        play::transform_of(pawn).m_position.x = x;
        test.run(3);
        return test.request().m_is_loaded;
    };
    const GameObject hero = test.world().player();
    CHECK_FALSE(is_loaded_at(hero, 12.9F));
    CHECK(is_loaded_at(hero, 9.9F));
    CHECK(is_loaded_at(hero, 12.9F));
    CHECK_FALSE(is_loaded_at(hero, 13.1F));
    CHECK_FALSE(is_loaded_at(hero, 10.1F));

    const PlayerId other = support::value_of(test.game.admit("bo", {}, false));
    support::value_of(test.game.log_in(other));
    CHECK(is_loaded_at(find_derived<Controller>(test.game.players().at(other).controller)->pawn(),
                       -5));
    test.game.log_out(other);
    CHECK_FALSE(is_loaded_at(hero, 20));

    // The view is a few metres from the origin.
    test.world().destroy(hero);
    test.run(3);
    CHECK(test.request().m_is_loaded);
}

TEST_CASE("Lua asks for a level, and a client follows only what the server wants") {
    StreamingGame test;
    test.start(streamer("Side", "side.json", R"("is_requested":false)") + ',' +
               object_text("Asker", typed("LuaComponent", R"j("lua_script":
                   "set(find_object('Side'), 'StreamingLevel.is_requested', true)")j")));
    test.run(2);
    CHECK(test.request().m_is_loaded);
    test.world().set_authority(false);
    test.request().m_is_wanted = false;
    test.run(2);
    CHECK(test.streamed_count() == 0);
}

TEST_CASE("nothing in a streaming level moves before its floor is there") {
    StreamingGame test;
    std::string objects =
        object_text("Crate", body({0, 0, 1}, 1)) + ',' +
        object_text("Walker", placed({{10, 0, 0.5F}}) + ',' + play::motor() + ',' +
                                  typed("Character", R"("ai_controller":"AIController")"));
    for (int count = 0; count < 40; ++count) {
        objects += ',' + object_text("");
    }
    test.write_level("side.json", objects + ',' + object_text("", body({}, 0)) + ',' +
                                      object_text("", body({10, 0, 0}, 0)));
    test.start(streamer("Side", "side.json", R"("objects_per_frame":1)"));
    const std::size_t before = test.world().objects().size();
    test.load();
    CHECK(play::position_of(test.world().find_object("Crate")).z == play::near(1, 0.02));
    CHECK(play::position_of(test.world().find_object("Walker")).z == play::near(0.5, 0.02));
    play::transform_of(test.world().find_object("Crate")).m_position.z = 2;
    test.run(90);
    CHECK(play::position_of(test.world().find_object("Crate")).z == play::near(1, 0.02));

    // The walker's controller goes with it.
    test.unload();
    CHECK(test.world().objects().size() == before);
}

TEST_CASE("a blocking level arrives in one frame, and others share each frame's work") {
    StreamingGame test(600, false);
    test.start(streamer("Side", "side.json", R"("is_blocking":true)"));
    CHECK(test.load() == 1);
    CHECK(test.streamed_count() == 600);

    StreamingGame two(30);
    std::filesystem::copy(two.files.folder / "side.json", two.files.folder / "twin.json");
    const std::string fields = R"("is_requested":true,"objects_per_frame":20)";
    two.start(streamer("Side", "side.json", fields) + ',' + streamer("Twin", "twin.json", fields));
    CHECK(two.run_until([&] { return two.request("Twin").m_is_loaded; }) == 9);
    CHECK(two.request().m_is_loaded);
}

TEST_CASE("frames go on while a level's meshes are read, and a read can be given up") {
    StreamingGame test(2, false);
    test.write_level("side.json", object_text("Last", typed("MeshComponent", R"("mesh_res":{
        "sub_meshes":[{"obj_file_ref":"a.obj","material":"a.json"}]})")));
    test.files.write_file("a.json", "{}");
    // Whoever asks for an asset that is being made waits for it.
    std::promise<void> has_begun;
    std::promise<void> may_end;
    test.files.assets.in_background([&] {
        return test.files.assets.cached<MeshAsset>("a.obj", [&] {
            has_begun.set_value();
            may_end.get_future().wait();
            return std::make_shared<MeshAsset>();
        });
    });
    has_begun.get_future().wait();
    test.start(streamer("Side", "side.json"));
    test.run(50);
    CHECK(test.world().levels().size() == 2);
    CHECK(test.streamed_count() == 0);

    SECTION("it arrives") {
        may_end.set_value();
        test.load();
        CHECK(test.streamed_count() == 1);
    }
    SECTION("it is no longer wanted") {
        test.request().m_is_requested = false;
        test.run(1);
        may_end.set_value();
        test.unload();
        CHECK_FALSE(test.world().find_object("Last"));
    }
    SECTION("the game travels") {
        test.game.travel({"world.json"});
        test.run(1);
        CHECK(test.world().levels().size() == 1);
        may_end.set_value();
        test.load();
        CHECK(test.streamed_count() == 1);
    }
    // It waits for the threads, which use this test's promises.
    test.files.assets.revise<LevelRes>([](LevelRes& /*level*/) {});
    CHECK(log::take_warnings().empty());
}

TEST_CASE("references last while a level streams out and in, and a copy of it gets its own ids") {
    StreamingGame test;
    const std::string objects = R"({"id":"door","name":"Door"},{"name":"Key","parent":"door",
        "instanced_components":[)" +
                                typed("Pointing", R"("target":"door")") + "]}";
    test.write_level("side.json", objects);
    test.write_level("copy.json", objects);
    test.start(streamer("Side", "side.json") + ',' +
               streamer("Copy", "copy.json", R"("is_requested":false)"));
    const ScriptWorld world(test.world());
    test.load();
    test.unload();
    CHECK_FALSE(world.is_alive(world.resolve({"door"})));
    test.load();
    CHECK(world.name_of(world.resolve({"door"})) == "Door");

    test.request("Copy").m_is_requested = true;
    test.run_until([&] { return test.request("Copy").m_is_loaded; });
    std::set<ObjectId> doors;
    world.each<const Pointing>([&](Entity key, const Pointing& pointing) {
        CHECK(world.resolve(pointing.m_target) == world.parent_of(key));
        doors.insert(pointing.m_target.id);
    });
    CHECK(doors.size() == 2);
}

TEST_CASE("a player who rides a streaming level's object stays when that level goes") {
    StreamingGame test;
    test.write_level("side.json",
                     R"({"id":"seat","parent":"raft"},{"id":"raft","instanced_components":[)" +
                         placed({{4, 0, 0}}) + "]}");
    test.start(streamer("Side", "side.json"));
    test.load();
    const ScriptWorld world(test.world());
    const GameObject hero = test.world().player();
    world.set_parent(hero, world.resolve({"seat"}));
    test.unload();
    REQUIRE(hero);
    CHECK(to_glm(world.position_of(hero)) == glm::vec3(0));
    CHECK(record_of(hero).parent.empty());
}

TEST_CASE("each mistake in a streaming level is one warning") {
    StreamingGame test;
    test.files.write_file("broken.json", R"({"objects":[{"name":3}]})");
    test.write_level("loop.json", streamer("Inner", "loop.json"));
    const auto [objects, cause] = GENERATE(table<std::string, std::string>({
        {streamer("Side", "no.json"), "no.json: cannot read the file"},
        {streamer("Side", "broken.json"), "broken.json:1:21: objects[0].name"},
        {streamer("Side", ""), R"("Side": level_url: an asset's URL is empty)"},
        {streamer("Side", "../side.json"), "must be relative to the root"},
        {streamer("Side", "./main.json"), "./main.json is the persistent level"},
        {streamer("Side", "loop.json"),
         "only an object of the persistent level can stream a level, and this one is in loop.json"},
        {streamer("Side", "side.json") + ',' + streamer("Twice", "a/../side.json"),
         R"("Twice": level_url: a/../side.json is streamed already, by "Side")"},
        {streamer("Side", "side.json", R"("load_distance":-1)"), "must be 0 or more"},
    }));
    test.start(objects);
    test.run(5);
    support::value_of(test.game.context().files.save(test.world(), test.files.folder / "saved"));
    CHECK_THAT(play::one_warning(), Catch::Contains(cause));
    CHECK(test.streamed_count() <= 2);
}

TEST_CASE("a level that failed is tried again at the next request, and one goes with its asker") {
    StreamingGame test;
    test.start(streamer("Side", "late.json"));
    test.run(2);
    std::filesystem::copy(test.files.folder / "side.json", test.files.folder / "late.json");
    test.run(2);
    CHECK(test.world().levels().size() == 1);
    test.request().m_is_requested = false;
    test.run(1);
    CHECK(test.load() == 1);

    test.request().m_level_url = "side.json";
    test.run(2);
    CHECK(test.world().levels().size() == 2);
    CHECK(test.streamed_count() == 2);
    test.world().destroy(test.world().find_object("Side"));
    test.run(2);
    CHECK(test.world().levels().size() == 1);
}

TEST_CASE("a save holds a streaming level as it is if it is complete, and else as its file is") {
    StreamingGame test(4);
    test.start(streamer("Side", "side.json", R"("objects_per_frame":1)") + ',' +
               streamer("Mistake", "./main.json"));
    const std::string original = support::write(
        support::value_of(reflgen::json::load<LevelRes>(test.files.folder / "side.json")));
    test.request().m_is_requested = true;
    for (int frame = 0; frame < 12; ++frame) {
        CHECK(support::write(test.saved("side.json")) == original);
        test.run(1);
    }
    test.world().destroy(test.world().find_object("1"));
    const LevelRes played = test.saved("side.json");
    REQUIRE(played.m_objects.size() == 3);
    CHECK(played.m_gravity.z == -5);
    CHECK(support::write(played.m_objects[0].m_overrides) == R"({"StreamedProbe":{"ticks":4}})");
    const LevelRes persistent = test.saved("main.json");
    REQUIRE(persistent.m_objects.size() == 3);
    CHECK(persistent.m_objects[1].m_instanced_components.at(0).as<StreamingLevel>()->m_is_wanted);

    test.request().m_is_requested = false;
    test.run(1);
    CHECK(support::write(test.saved("side.json")) == original);
}

} // namespace sandbox::streaming_test
