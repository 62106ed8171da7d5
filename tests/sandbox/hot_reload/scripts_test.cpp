// Each `save` here runs reflgen and the compiler, so a test makes each count for several checks.
#include "flow/streaming/streaming.hpp"
#include "function/framework/behaviour.hpp"
#include "function/transform/transform_component.hpp"
#include "hot_reload/new_script.hpp"
#include "sandbox/hot_reload/scripted_world.hpp"
// No other target compiles these, so this is where warnings and clang-tidy see them.
#include "flow/game_instance.hpp"
#include "flow/rules/game_mode.hpp"
#include "script/prelude.hpp"
#include "script/public_types.hpp"

#include <reflgen/registry.hpp>

#include <malloc.h>

namespace sandbox {
namespace {

bool holds(const std::string& text, std::string_view part) {
    UNSCOPED_INFO(text);
    return text.find(part) != std::string::npos;
}

std::string counter(const std::string& fields, const std::string& step) {
    return script_text("STRUCT(Count) : Component { " + fields +
                       "\nMETA(Enable, script.System) static void run(ScriptWorld world, float) {\n"
                       "world.each<Count>([&](Entity, Count& c) { " +
                       step + " }); } };");
}

} // namespace

TEST_CASE("a new script works as it is, and gives life to data that was only kept") {
    ScriptedWorld test;
    test.write_file("d.json", R"({"components":[{"$typeName":"Spin","$context":{"speed":60}},
                                                {"$typeName":"TransformComponent","$context":{}}]})");
    const GameObject inheriting = test.spawn("[]", "d.json");
    const GameObject overriding =
        test.spawn(R"([{"$typeName":"Spin","$context":{"speed":0}}])", "d.json");
    CHECK(saved(overriding) == R"([{"$typeName":"Spin","$context":{"speed":0}}])");

    CHECK(support::value_of(create_script(test.root, SANDBOX_DATA_DIR, "Spin")) ==
          test.root / "scripts/Spin/Spin.cxx");
    CHECK(test.wait_for("Spin").message.empty());
    CHECK(saved(inheriting) == "[]");
    test.run(60);
    CHECK(inheriting.tryGetComponent<TransformComponent>()->m_transform.m_rotation.z ==
          Approx(0.5));
    CHECK(json_of(overriding, "Spin") == R"({"speed":0,"turned":0})");

    const auto overrides = [&] { return support::value_of(instance_of(inheriting)).m_overrides; };
    const ComponentOverrides before = overrides();
    CHECK(before.at("Spin").find("turned") != nullptr);
    CHECK(before.at("Spin").find("speed") == nullptr);
    std::promise<void> read;
    test.assets.in_background(
        [is_read = read.get_future()] { return is_read.wait_for(std::chrono::minutes(1)); });
    std::filesystem::remove_all(test.root / "scripts");
    // No frame waits for a load: the swap does.
    for (int frame = 0; frame < 30; ++frame) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        test.scripts.update();
    }
    CHECK(reflgen::find_type("Spin") != nullptr);
    read.set_value();
    test.update_until([&] { return test.scripts.statuses().empty(); });
    CHECK(reflgen::find_type("Spin") == nullptr);
    test.run(1);
    CHECK(overrides() == before);
}

TEST_CASE("a name that cannot be a script's is refused") {
    const support::ScratchFolder root;
    for (const char* name : {"", "2go", "my-script", "../up", "a b", "é", "class", "NULL", "_X",
                             "Entity", "Transform", "a\nb"}) {
        CAPTURE(name);
        CHECK(holds(support::error_of(create_script(root / "", SANDBOX_DATA_DIR, name)).message(),
                    "cannot create the script \"" + std::string(name)));
    }
    CHECK(root.file_count() == 0);
    const auto file = support::value_of(create_script(root / "", SANDBOX_DATA_DIR, "Mine"));
    std::ofstream(file) << "my work";
    CHECK(!create_script(root / "", SANDBOX_DATA_DIR, "Mine"));
    CHECK(support::text_of(file) == "my work");
}

TEST_CASE("state survives changed code, changed fields, and every kind of failure") {
    ScriptedWorld test;
    test.save_and_load("Count", counter("int m_n = 0; int m_old = 7;", "c.m_n += 1;"));
    const GameObject object = test.spawn(R"([{"$typeName":"Count","$context":{}}])");
    test.run(2);

    test.save_and_load("Count", counter("int m_n = 0; int m_old = 7;", "c.m_n += 10;"));
    test.run(1);
    CHECK(json_of(object, "Count") == R"({"n":12,"old":7})");

    const std::string fields = R"(std::string m_new = "x"; META(Alias:"n") double m_total = 0;)";
    test.save_and_load("Count", counter(fields, "c.m_total += 100;"));
    test.run(1);
    CHECK(json_of(object, "Count") == R"({"new":"x","total":112,"old":7})");

    int total = 112;
    const auto refuses = [&](const std::string& text, const std::string& message) {
        const ScriptStatus status = test.save("Count", text);
        CHECK(status.state == State::Failed);
        CHECK(holds(status.message, message));
        CHECK(holds(log::take_warnings().back(), status.message));
        test.run(1);
        CHECK(json_of(object, "Count") ==
              R"({"new":"x","total":)" + std::to_string(total += 100) + R"(,"old":7})");
    };
    refuses(counter(fields, "c.m_totl = 0;"), "scripts/Count/Count.cxx:5:");
    refuses(counter("int* m_raw;", ""), "Count.cxx:3:");
    refuses(counter(fields + "\nMETA(Enable, script.System) void bad(int) {}", ""), "Count.cxx:4:");
    refuses(counter(fields, "void missing(); missing();"),
            "nothing defines sandbox::scripts::missing()");
    refuses(counter("std::vector<int> m_total;", "(void)c;"), "cannot be restored: Count.total");
    refuses(counter(fields + R"(static inline int bad = std::stoi("x");)", "(void)c;"),
            "initializer threw: stoi");
    refuses(counter(fields + R"(int m_bad = std::stoi("x");)", "(void)c;"),
            "the constructor of Count threw: stoi");
    refuses(counter(fields + "META(AfterLoad) void check() { throw 1; }", "(void)c;"),
            "no std::exception");
    refuses(counter(fields, "(void)c;") + "STRUCT(Transform) { int m_x; };",
            "already has a type called Transform");
    refuses(counter(fields, "thread_local std::string s; s += c.m_new;"), "thread_local");
    refuses(counter(fields, "(void)c;") +
                "#undef REFLGEN_VERSION\n#define REFLGEN_VERSION \"0.0.9\"",
            ", reflgen 0.0.9, script ABI 2, and the engine with ");
    CHECK(test.status("Count").loads == 3);
    CHECK(test.status("Count").failed_builds == 3);
}

TEST_CASE("a streaming level outlasts a reload at each of its stages") {
    ScriptedWorld test;
    test.save_and_load("Count", counter("int m_n = 0; int m_old = 7;", "c.m_n += 1;"));
    test.write_file("d.json", R"({"components":[{"$typeName":"Count","$context":{"old":2}}]})");
    test.write_file("side.json", R"({"objects":[{"name":"Inheriting","definition":"d.json"},
        {"name":"Own","instanced_components":[{"$typeName":"Count","$context":{"old":3}}]}]})");
    StreamingLevel request;
    request.m_level_url = "side.json";
    request.m_is_requested = true;
    request.m_objects_per_frame = 1;
    std::list<World> worlds;
    for (int frames = 0; frames < 6; ++frames) {
        World& world = worlds.emplace_back(test.assets);
        add_engine_modules(world);
        test.scripts.attach(world);
        add_streaming_module(world);
        // The first is left with its file being read.
        world.service<StreamingSettings>().is_repeatable = frames > 0;
        support::value_of(add_component(world.create_object("Side"), reflgen::Ref{request}));
        for (int frame = 0; frame < std::max(frames, 1); ++frame) {
            world.tick(TestWorld::step, {});
        }
    }

    test.save_and_load("Count", counter("int m_n = 0; int m_old = 7;", "c.m_n += 10;"));
    for (World& world : worlds) {
        world.service<StreamingSettings>().is_repeatable = true;
        for (int frame = 0; frame < 6; ++frame) {
            world.tick(TestWorld::step, {});
        }
        CHECK(world.levels().back().is_complete);
        CHECK(holds(json_of(world.find_object("Inheriting"), "Count"), R"("old":2})"));
        CHECK(holds(json_of(world.find_object("Own"), "Count"), R"(0,"old":3})"));
        CHECK(!holds(json_of(world.find_object("Own"), "Count"), R"("n":0)"));
    }
    CHECK(log::take_warnings().empty());
}

TEST_CASE("a script that throws is paused, and the world goes on") {
    ScriptedWorld test;
    test.save_and_load("Risky", script_text(R"(
        STRUCT(Risky, All) : Component {
            int m_ticks = 0;
            int m_loads = 0;
            void postLoadResource(ScriptWorld, Entity) { ++m_loads; }
            void begin_play(ScriptWorld world, Entity self) { world.call_remote<Risky>(self, "add", 10); }
            META(net.Server) void add(int loads) { m_loads += loads; }
            void end_play(ScriptWorld world, Entity) { if (world.has_authority()) world.warn("ended"); }
            void tick(ScriptWorld world, Entity self, float) {
                if (++m_ticks == 2) throw std::runtime_error("in " + world.name_of(self));
            }
            int pressed() { throw std::runtime_error("pressed"); }
            META(script.System:"PostPhysics") static void late(ScriptWorld world, float) {
                world.each<const Risky>([&](Entity self, const Risky& risky) {
                    if (risky.m_ticks == 3) {
                        world.add<TransformComponent>(world.spawn("Child"))->m_transform.m_position.x = 4;
                        world.remove<Risky>(self);
                        throw 3;
                    }
                });
            }
        };)"));
    begin_play(test.world);
    const GameObject object = test.spawn(R"([{"$typeName":"Risky","$context":{}}])");
    test.run(5);
    CHECK(json_of(object, "Risky") == R"({"ticks":2,"loads":11})");
    CHECK(test.status("Risky").state == State::Paused);
    CHECK(test.status("Risky").message == "Risky::tick threw: in Thing");
    CHECK(holds(log::take_warnings().back(), "the script Risky is paused"));
    CHECK(support::error_of(
              live_component(object, *reflgen::find_type("Risky")).invoke("pressed", {}))
              .message() == "Risky::pressed: it threw: pressed");

    test.scripts.resume("Risky");
    test.run(5);
    CHECK(test.status("Risky").message == "Risky::late threw: something that is no std::exception");
    CHECK(log::take_warnings().front() == "ended");
    CHECK(saved(object) == "[]");
    CHECK(holds(json_of(test.world.find_object("Child"), "TransformComponent"), R"({"x":4,)"));
}

TEST_CASE("a script's game mode lasts through a reload, and the game through its mistakes") {
    ScriptedWorld test;
    const auto rules = [](const std::string& step) {
        return "#include \"flow/rules/game_mode.hpp\"\n" + script_text(R"(STRUCT(Rules) : GameMode {
            int m_ticks = 0;
            void tick(float seconds) override { GameMode::tick(seconds); )" +
                                                                       step + R"( }
            void logout(Controller&) override { throw 1; } };)");
    };
    test.save_and_load("Rules", rules("++m_ticks;"));
    test.write_file("a.level.json", R"({"character_name":"Hero","objects":[{"name":"Hero"}]})");
    GameInstance game;
    game.init({&test.assets, {}, [&](World& world) {
                   add_engine_modules(world);
                   test.scripts.attach(world);
               }});
    support::value_of(
        game.start({Url::parse("a.level.json?game=Rules&respawn_seconds=0")}, std::nullopt));
    game.tick(TestWorld::step, {});

    test.save_and_load("Rules", rules("if ((m_ticks += 10) > 20) { throw 2; }"));
    game.world().destroy(game.world().player());
    for (int frame = 0; frame < 4; ++frame) {
        game.tick(TestWorld::step, {});
    }
    CHECK(holds(json_of(game.world().find_object("Rules"), "Rules"), R"("ticks":21)"));
    CHECK(game.world().player().name() == "Player");
    CHECK(test.status("Rules").message == "Rules::tick threw: something that is no std::exception");
    game.log_out(1);

    std::filesystem::remove_all(test.root / "scripts/Rules");
    test.update_until([&] { return game_mode_of(game.world()) == nullptr; });
    game.tick(TestWorld::step, {});
    CHECK(support::error_of(game.admit("bo", {}, false)).message() ==
          "the game has no game mode; is its script loaded?");
    game.shutdown();
}

TEST_CASE("scripts that share a layout are swapped together", "[memory]") {
    const auto health = [](const std::string& first, const std::string& loss) {
        return script_text("enum class Mood : std::uint8_t { Calm, Sore = 200 };"
                           "STRUCT(Health) : Component {" +
                           first +
                           "STRUCT(Scar) { enum Kind { Cut = -1, Burn } m_kind = Burn; };"
                           "std::vector<Scar> m_scars; Mood m_mood{};"
                           "META(Enable) void hurt(int by) { m_points -= " +
                           loss + "; } };");
    };
    ScriptedWorld test;
    // It is saved before what it includes, and is built again once that is there.
    CHECK(holds(test.save("Poison", script_text(R"(
        STRUCT(Poison) : Component {
            int m_seen = 0; Entity m_victim;
            reflgen::Ptr<Component> m_held;
            META(Transient) int m_ready = 0; void postLoadResource(ScriptWorld, Entity) { m_ready = 1; }
            void tick(ScriptWorld world, Entity self, float) { if (m_seen == 0) m_victim = self;
                Health& health = *world.find<Health>(m_victim);
                m_seen = health.m_points * m_ready;
                health.m_mood = Mood::Sore;
                health.m_scars = {{Health::Scar::Cut}};
                if (!world.call<Health>(self, "hurt", 1)) throw 0;
            }
        };)",
                                                "Health"))
                    .message,
                "scripts/Health.hpp"));
    test.save_and_load("Health", health("int m_points = 50;", "by"));
    REQUIRE(test.status("Poison").state == State::Running);
    const GameObject object = test.spawn(R"([{"$typeName":"Health","$context":{}},
        {"$typeName":"Poison","$context":{"held":{"$typeName":"Health","$context":{"points":9}}}}])");
    const auto seen_after_a_frame = [&] {
        test.run(1);
        CHECK(holds(json_of(object, "Poison"), R"("points":9,)"));
        return support::value_of(
            live_component(object, *reflgen::find_type("Poison")).at("seen")->get<int>());
    };
    CHECK(seen_after_a_frame() == 50);
    CHECK(holds(saved(object), R"("victim":null)"));
    CHECK(json_of(object, "Health") == R"({"points":49,"scars":[{"kind":"Cut"}],"mood":"Sore"})");

    test.save_and_load("Health", health("int m_points = 50;", "by * 10"));
    CHECK(test.status("Poison").loads == 1);
    CHECK(seen_after_a_frame() == 49);

    test.save_and_load("Health", health("double m_armour[2]{}; short m_points = 50;", "by"));
    CHECK(test.status("Poison").loads == 2);
    CHECK(seen_after_a_frame() == 39);

    CHECK(test.save("Health", script_text("STRUCT(Health) : Component {};")).message ==
          "it waits for Poison, with which it shares types");
    CHECK(holds(test.status("Poison").message, "Poison.cxx:10:"));
    CHECK(seen_after_a_frame() == 38);

    test.save_and_load("Health", health("META(Disable) int m_hidden; short m_points = 50;", "by"));
    CHECK(seen_after_a_frame() == 38);
    CHECK(holds(test.status("Poison").message, "Health is not as its public header shows it"));
}

TEST_CASE("scripts include each other, share enums, and follow the headers that they reach") {
    ScriptedWorld test;
    test.write_file("scripts/common/scale.hpp", "constexpr int scale = 1;");
    test.write_file("scripts/Host/rules.hpp", "#pragma once\nconstexpr int most = 2;");
    test.write_file("scripts/Host/Host.cxx", R"(#include "rules.hpp"
        #ifdef _WIN32
        #include <windows.h>
        #endif
        /*
        #include "gone.hpp"
        */
        )" + script_text("enum class Mood { Calm, Sore }; STRUCT(Host) : Component { Mood m_mood{};"
                         "static Mood of(const Guest& guest) { return guest.m_mood; } };",
                         "Guest"));
    test.save_and_load("Guest", "#include \"common/scale.hpp\"\n" + script_text(R"(
        STRUCT(Guest) : Component {
            Mood m_mood = Mood::Sore;
            int m_n = 0;
            void tick(ScriptWorld, Entity, float) { m_n = most * scale; }
        };)",
                                                                                "Host"));
    const GameObject object = test.spawn(R"([{"$typeName":"Guest","$context":{}}])");
    const auto becomes = [&](const std::string& number) {
        test.wait_for("Guest");
        test.run(1);
        CHECK(json_of(object, "Guest") == R"({"mood":"Sore","n":)" + number + '}');
    };
    test.write_file("scripts/Host/rules.hpp", "#pragma once\nconstexpr int most = 30;");
    becomes("30");
    test.write_file("scripts/common/scale.hpp", "constexpr int scale = 10;");
    becomes("300");
}

TEST_CASE("hundreds of reloads leave no library mapped, and leak nothing", "[memory]") {
    const support::ScratchFolder root;
    std::filesystem::create_directories(root / "scripts/Count");
    ScriptBuilder builder(root / "", SANDBOX_DATA_DIR);
    const auto build = [&](const std::string& fields) {
        std::ofstream(root / "scripts/Count/Count.cxx")
            << counter(fields + "int m_n = 0; std::map<std::string, int> m_map;",
                       "c.m_map[std::string(99, 'k')] = ++c.m_n; static std::vector<int> v(9999);");
        return builder.build({"Count"}, {});
    };
    const std::array builds{build(""), build("std::vector<Vector3> m_more{{1, 2, 3}};")};
    // The file of each of the script's mappings.
    const auto mapped = [] {
        std::ifstream maps("/proc/self/maps");
        std::vector<std::string> files;
        for (std::string line; std::getline(maps, line);) {
            if (holds(line, "reflgen-script-Count")) {
                files.push_back(line.substr(line.find('/')));
            }
        }
        return files;
    };
    {
        AssetManager assets(root / "");
        RunningScripts running(assets);
        World world(assets);
        running.attach(world);
        REQUIRE(!running.swap(builds[1]));
        const std::vector<std::string> first = mapped();
        // A debugger reads it.
        CHECK(std::filesystem::exists(first.at(0)));
        const GameObject object = world.create_object("Thing");
        support::value_of(add_component(object, reflgen::find_type("Count")->create()->ref()));
        const auto reload = [&](std::size_t times) {
            for (std::size_t round = 0; round < times; ++round) {
                REQUIRE(!running.swap(builds[round % 2]));
                world.tick(TestWorld::step, {});
            }
            // The log keeps its last thousand lines for the editor.
            log::take_messages();
            return mallinfo2().uordblks;
        };
        // The loader's own tables grow at first. A leak of one block a reload would be 6,400 bytes.
        const std::size_t before = reload(200);
        const std::size_t after = reload(200);
        // CTest turns off the allocator's caches, which count as in use. ASan has its own check.
        if (std::getenv("GLIBC_TUNABLES") != nullptr) {
            CHECK(after < before + 3000);
        }
        CHECK(holds(json_of(object, "Count"), R"("n":400,)"));
        CHECK(mapped().size() == first.size());
        CHECK_FALSE(std::filesystem::exists(first.at(0)));
    }
    CHECK(mapped().empty());
}

} // namespace sandbox
