#include "function/lua/lua_component.hpp"
#include "sandbox/function/scripted_component.hpp"
#include "sandbox/support/playground.hpp"

namespace sandbox::play {
namespace {

GameObject add_script(TestWorld& test, const std::string& name, const std::string& source) {
    return test.spawn(name, '[' + typed("Scripted", "") + ',' + lua_script(source) + ']');
}

Scripted& scripted(GameObject object) { return *object.tryGetComponent<Scripted>(); }

constexpr auto counting = R"(count = (count or 0) + 1 set(GameObject, "Scripted.health", count))";

} // namespace

TEST_CASE("a script reads and writes any field") {
    TestWorld test;
    const GameObject object = add_script(test, "A", R"lua(
        local function round_trip(path, value)
            set(GameObject, "Scripted." .. path, value)
            return get(GameObject, "Scripted." .. path)
        end
        assert(round_trip("m_health", 7.0) == 7 and round_trip("note", "a\0b") == "a\0b")
        assert(round_trip("mood", "Angry") == "Angry")
        assert(#round_trip("route", {{x = 1}, {y = 2}}) == 2)
        assert(round_trip("m_route[1]", {z = 3}).y == 2)
        assert(round_trip("pair", {4, 5})[2] == 5 and round_trip("marks", {9, 8, 9})[1] == 8)
        assert(round_trip("stock", {["gold bar"] = 1}) and round_trip('stock["gold bar"]', 2) == 2)
        assert(round_trip("maybe", 0.5) == 0.5 and round_trip("maybe", nil) == nil)
        assert(round_trip("either", "or") == "or")
        assert(round_trip("geometry", {["$typeName"] = "Capsule", m_radius = 2}).radius == 2)
        set_float(GameObject, "Scripted.m_geometry.m_half_height", 4)

        assert(not pcall(round_trip, "route", {{x = 5}, {x = "five"}}))
        set(find_object("B"), "Scripted", get(GameObject, "Scripted"))
        assert(has_authority())
        assert(find_object("A") == GameObject and find_object("C") == nil))lua");
    const GameObject other = add_script(test, "B", "");
    test.run(1);
    CHECK_THAT(log::take_warnings(), Catch::Equals(Texts{}));
    CHECK(support::write(scripted(object)) ==
          support::rewrite<Scripted>(R"({"health":7,
        "note":"a\u0000b","mood":"Angry","route":[{"x":1},{"y":2,"z":3}],"pair":[4,5],
        "stock":{"gold bar":2},"marks":[8,9],"either":)" +
                                     support::write(decltype(Scripted::m_either)("or")) + R"(,
        "geometry":{"$typeName":"Capsule","$context":{"radius":2,"half_height":4}}})"));
    CHECK(reflgen::equal(scripted(object), scripted(other)));
}

TEST_CASE("a table leaves alone the keys that a file had and no field has") {
    TestWorld test;
    const GameObject object = add_script(test, "A", "set(GameObject, 'Scripted', {health = 1})");
    scripted(object).m_extra.members().push_back({"mine", 5});
    test.run(1);
    CHECK(scripted(object).m_health == 1);
    CHECK(scripted(object).m_extra.find("mine") != nullptr);
}

TEST_CASE("a script calls any method") {
    TestWorld test;
    const GameObject object = add_script(test, "A", R"lua(
        assert(invoke(GameObject, "Scripted.heal") == 11)
        assert(invoke(GameObject, "Scripted.heal", 4) == 15)
        assert(invoke(GameObject, "Scripted.visit", {x = dt}).x == dt)
        assert(invoke(GameObject, "Scripted.greet", GameObject, "Angry") == GameObject)
        invoke(GameObject, "LuaComponent.tick", GameObject, dt))lua");
    test.run(1);
    CHECK_THAT(log::take_warnings(), Catch::Equals(Texts{}));
    CHECK(scripted(object).m_route.at(0).x == TestWorld::step);
    CHECK(scripted(object).m_note == "A");
    CHECK(scripted(object).m_mood == Mood::Angry);
}

TEST_CASE("a script keeps its globals, also when its source changes") {
    TestWorld test;
    const GameObject object = add_script(test, "A", counting);
    std::string& source = object.tryGetComponent<LuaComponent>()->m_lua_script;
    test.run(3);
    CHECK(scripted(object).m_health == 3);
    source += " count = count + 10";
    test.run(2);
    CHECK(scripted(object).m_health == 15);

    source = "error('no')";
    test.run(1);
    source = counting;
    test.run(2);
    CHECK(scripted(object).m_health == 2);
}

TEST_CASE("a script repeats exactly, and reaches no files") {
    const auto note = [] {
        TestWorld test;
        const GameObject object = add_script(test, "A", R"lua(
            assert(not (io or os or require or package or debug or dofile or loadfile or string.dump))
            assert(select(2, load("\27Lua", "x", "b")):find("binary") and load("return dt")() == dt)
            assert(select(2, xpcall(error, string.upper, "oh")) == "OH")
            assert(coroutine.wrap(function() coroutine.yield(1) end)() == 1)
            local text = ""
            for key in pairs{d = 1, b = 1, e = 1, a = 1, c = 1, 0} do text = text .. key end
            set(GameObject, "Scripted.note", text .. math.random(1 << 40)))lua");
        test.run(1);
        CHECK_THAT(log::take_warnings(), Catch::Equals(Texts{}));
        return scripted(object).m_note;
    };
    CHECK_THAT(note(), Catch::StartsWith("1abcde") && Catch::Equals(note()));
}

TEST_CASE("a Lua error is one warning, and stops that script only") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"if then", "unexpected symbol"},
        {"local x = nil + 1", "arithmetic on a nil value"},
        {"error({})", "an error of type table"},
        {"coroutine.yield()", "attempt to yield"},
        {"get(GameObject, 'Motor.x')", R"(Motor.x: "Broken" has no component "Motor")"},
        {"get(GameObject, 'Scripted.helth')", R"(no field "helth")"},
        {"get(GameObject, 'Scripted.route[0]')", "past the end"},
        {"get(find_object('nobody'), 'Scripted')", "object expected, got nil"},
        {"get_bool(GameObject, 'Scripted.note')", "not a bool"},
        {"set_float(GameObject, 'Scripted.note', 1)", "expected string, found a number"},
        {"set(GameObject, 'Scripted.health', 256)", "256 does not fit"},
        {"set(GameObject, 'Scripted.maybe', 0/0)", "NaN"},
        {"set(GameObject, 'Scripted.note', '\\xff')", "not UTF-8"},
        {"set(GameObject, 'Scripted.mood', 'Sad')", "\"Sad\" is not a"},
        {"set(GameObject, 'Scripted.pair', {1})", "expected 2 elements, found 1"},
        {"set(GameObject, 'Scripted.route', {x = 1})", "expected a list"},
        {"set(GameObject, 'Scripted.route', {{w = 1}})", "element 1: w: "},
        {"set(GameObject, 'Scripted.geometry', {['$typeName'] = 'Vector3'})", "Vector3"},
        {"invoke(GameObject, 'Scripted.heel')", R"(no method "heel")"},
        {"invoke(GameObject, 'Scripted.heal', 'much')", "matches no overload"},
        {"invoke(GameObject, 'Scripted.visit', {x = true})", "argument 1: x: expected"},
        {"while true do end", "endless loop"},
        {"while true do pcall(function() while true do end end) end", "endless loop"},
        {"coroutine.wrap(function() while true do end end)()", "endless loop"},
        {"local s = '' while true do s = s .. 'more' end", "endless loop"},
        {"setmetatable({}, {__gc = function() while true do end end})", "__gc"},
        {"local function f() return 1 + f() end f()", "memory"},
        {"local s = 'x' while true do s = s .. s end", "more than 64 MB"},
    }));
    CAPTURE(line);
    TestWorld test;
    const GameObject broken = add_script(test, "Broken", counting + ('\n' + line));
    const GameObject sound = add_script(test, "Sound", counting);
    test.run(1);
    CHECK_THAT(one_warning(),
               Catch::StartsWith(R"(the script of "Broken" has stopped: line 2: )") &&
                   Catch::Contains(cause));
    scripted(broken).m_health = 99;
    test.run(2);
    CHECK(scripted(broken).m_health == 99);
    CHECK(scripted(sound).m_health == 3);
    CHECK(log::take_warnings().empty());
}

TEST_CASE("Piccolo's script sets the jump height") {
    if (piccolo_root().empty()) {
        return;
    }
    TestWorld test(piccolo_root());
    test.load();
    const auto& res = test.world.player().tryGetComponent<MotorComponent>()->m_motor_res;
    CHECK(res.m_jump_height == 1);
    test.run(1);
    CHECK(res.m_jump_height == 5);
    test.run(1, keys({Key::W}));
    CHECK(res.m_jump_height == 10);
    test.run(10);
    CHECK(res.m_jump_height == 5);
}

} // namespace sandbox::play
