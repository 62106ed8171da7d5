#include "script.hpp"

#include <reflgen/std/chrono.hpp>
#include <reflgen/std/tuple.hpp>

using namespace support;

TEST_CASE_METHOD(Script, "a script reads and writes fields of every kind") {
    hero.id = ~std::uint64_t{0};
    run(R"lua(
        assert(hero.health == 100 and hero.hp == 100 and hero.is_awake and hero.id == -1)
        hero.health, hero.level, hero.bits, hero.id = 7.0, 255, 5, hero.id - 1
        hero["full name"], hero.side = "Zoë", rpg.Side.Blue
        hero.at.x = 1.5
        hero.goal = {y = 2}
        hero.ends[2].y = 3
        assert(hero.home == nil and hero.pet == nil)
        hero.home = rpg.Vec(4, 5)
        hero.home.y = 6
        hero.mood = "calm"
        assert(hero.mood == "calm")
        hero.mood = {x = 1}
        hero.mood.y = 2
        hero.pet = rpg.Dog{trick = "sit"}
        hero.pet.legs = 3
        hero.speed.y = 8
        hero.delay = 250
        hero.notes = {tags = {"a", "b"}}
        assert(hero.notes.tags[2] == "b" and hero.speed.y == 8 and hero.at == hero.at)
        assert(tostring(hero.goal) == 'rpg::Vec {"x":0,"y":2}' and hero.at ~= hero.goal)
        local names = ""
        for name, value in pairs(hero.home) do names = names .. name .. value end
        assert(names == "x4.0y6.0"))lua");
    CHECK(write(hero) == rewrite<rpg::Hero>(R"({"health":7,"level":255,"id":18446744073709551614,
        "bits":5,"full name":"Zoë","side":"Blue","at":{"x":1.5},"goal":{"y":2},"ends":[{},{"y":3}],
        "home":{"x":4,"y":6},"mood":{"$typeName":"rpg::Vec","$context":{"x":1,"y":2}},"speed":{"y":8},
        "pet":{"$typeName":"Dog","$context":{"legs":3,"trick":"sit"}},"delay":250,"notes":{"tags":["a","b"]}})"));
}

TEST_CASE_METHOD(Script, "lists, maps and sets behave as tables") {
    run(R"lua(
        hero.items = {{name = "b"}, rpg.Loot("c", 3)}
        hero.items[#hero.items + 1] = {name = "d"}
        table.insert(hero.items, 1, hero.items[3])
        hero.items[1].name = "a"
        assert(table.remove(hero.items).name == "d" and hero.items[4] == nil and hero.items[0] == nil)
        hero.items[1], hero.items[3] = hero.items[3], hero.items[1]
        local names = ""
        for index, item in ipairs(hero.items) do names = names .. index .. item.name end
        assert(names == "1c2b3a", names)
        hero.marks = {3, 1, 2}
        table.sort(hero.marks)
        assert(table.concat(hero.marks) == "123")
        hero.marks[3] = nil
        hero.worn.head = {name = "cap"}
        hero.worn.feet = hero.worn.head
        hero.worn.feet.count = 2
        hero.seen[4], hero.seen[5] = true, true
        for key in pairs(hero.worn) do if key == "head" then hero.worn[key] = nil end end
        hero.seen[4] = nil
        assert(#hero.worn == 1 and hero.worn.head == nil and hero.seen[5] and not hero.seen[4])
        hero.badges = {{motto = "first"}}
        assert(rpg.Badge("second", 2).rank == 2)
        local plain = {2, 1}
        table.insert(plain, 3)
        table.sort(plain)
        assert(table.remove(plain, 1) == 1))lua");
    CHECK(write(hero.marks) + write(hero.worn) + write(hero.seen) + write(hero.badges) ==
          R"([1,2]{"feet":{"name":"cap","count":2}}[5][{"motto":"first","rank":0}])");
}

TEST_CASE_METHOD(Script, "moving elements keeps what is not reflected, and their references") {
    hero.items = {{"c", 1, 30}, {"a", 1, 10}, {"d", 1, 40}, {"b", 1, 20}};
    run(R"lua(
        local c, a = hero.items[1], hero.items[2]
        table.sort(hero.items, function(one, other) return one.name < other.name end)
        assert(c == hero.items[3])
        table.remove(hero.items, 2)
        hero.items:swap(1, 3)
        hero.items:insert(1, {name = "e"})
        c.count, a.count = 3, 5)lua");
    std::string items;
    for (const rpg::Loot& item : hero.items) {
        items += item.name + std::to_string(item.count + item.secret);
    }
    CHECK(items == "e1d41c33a15");
}

TEST_CASE_METHOD(Script, "a script calls methods, and makes objects") {
    run(R"lua(
        assert(hero:heal() == 101 and hero:heal(4) == 105 and hero:heal(rpg.Loot{count = 2}) == 125)
        assert(hero:heal{count = 1} == 135)
        hero.at.x = 2
        hero:push(hero.goal)
        hero:push(hero.speed)
        assert(hero:doubled().x == 4 and hero.speed.x == 2)
        local other = rpg.Hero.spawn("Blue")
        assert(other.side == rpg.Side.Blue and rpg.Hero.new().health == 100)
        hero:give("torch").count = 2
        other.best = {number = 7}
        hero:befriend(other.best)
        hero.rival = other.best
        other.best.number = 8
        assert(hero.best == other.best))lua");
    CHECK(hero.goal.x == 2);
    CHECK(hero.items.at(0).count == 2);
    CHECK(hero.best->number == 8);
    CHECK(hero.rival.lock() == hero.best);
}

TEST_CASE_METHOD(Script, "a mistake is an error at its line, and changes nothing") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"return hero.helth", R"(rpg::Hero has no field "helth"; did you mean "health"?)"},
        {"hero[1] = 2", "rpg::Hero has no such field"},
        {"hero.level = 256", "rpg::Hero.level: 256 does not fit in u8"},
        {"hero.health = 1.5", "a fraction does not fit in i32"},
        {"hero.health = '1'", "expected i32, found a string"},
        {"hero.bits = 8", "does not fit in the bit-field"},
        {"hero.at.x = 0/0", "NaN"},
        {"hero.at.x = 1e300", "does not fit in f32"},
        {"hero['full name'] = '\\xff'", "not UTF-8"},
        {"hero.side = 'Green'", R"("Green" is not a rpg::Side)"},
        {"return rpg.Side.Green", R"("Green" is not a rpg::Side)"},
        {"hero.at = {x = 1, y = 2, z = 3}", R"(rpg::Vec has no field "z")"},
        {"hero.at = hero", "cannot convert rpg::Hero to rpg::Vec"},
        {"hero.home = hero", "cannot convert"},
        {"hero.pet = hero.at", "cannot own a rpg::Vec"},
        {"hero.speed.x = 10", "too fast"},
        {"hero.items = {{name = 'a'}, {count = true}}", "element 2: count: expected i32"},
        {"hero.items[3] = {}", "the index 3 is not from 1 to 2"},
        {"hero.items:insert{count = 'x'}", "count: expected i32"},
        {"table.remove(hero.items, 2)", "the index 2 is not from 1 to 1"},
        {"hero.items:push{}", R"(a list has no "push")"},
        {"hero.ends:insert{}", "is not a sequence that can change its size"},
        {"hero.worn.head = 3", "expected rpg::Loot, found a number"},
        {"hero.seen.x = true", "the key: expected i32"},
        {"hero.badges[1].motto = 'x'", "const"},
        {"local t = {} t.next = t hero.best = t", "does it hold itself?"},
        {"hero.heal(5)", "called with a colon"},
        {"hero:heal('much')", "heal(string) matches no overload"},
        {"hero:heal(print)", "argument 1: no method of this name takes a function there"},
        {"hero:fail()", " fails"},
        {"rpg.Vec(1, 2, 3)", "rpg::Vec has only 2 fields"},
        {"hero.quests:insert{after = rpg.Quest()}", "Lua may collect"},
    }));
    CAPTURE(line);
    hero.items.resize(1);
    hero.badges.push_back({"motto"});
    const std::string before = write(hero);
    CHECK_THAT(error_of("\n" + line), Catch::StartsWith("script:2: ") && Catch::Contains(cause));
    CHECK(write(hero) == before);
}

TEST_CASE_METHOD(Script, "what is reached through a const Ref cannot change") {
    hero.items.resize(1);
    reflgen::lua::push(lua, reflgen::Ref{std::as_const(hero)});
    lua_setglobal(lua, "view");
    for (const char* change : {"view.health = 1", "view.items[1].count = 2", "view.items:clear()",
                               "view.speed.x = 1", "view:heal()"}) {
        CHECK_THAT(error_of(change), Catch::Contains("const"));
    }
    run("assert(view:doubled().x == 0) hero.health = 5 assert(view.health == 5)");
}

TEST_CASE_METHOD(Script, "the host copies values and calls methods") {
    hero.at = {1, 2};
    value_of(reflgen::lua::push_copy(lua, reflgen::Ref{hero.at}));
    CHECK(lua_istable(lua, -1));
    value_of(reflgen::lua::read(lua, -1, reflgen::Ref{hero.goal}));
    CHECK(hero.goal.y == 2);
    lua_pushinteger(lua, 3);
    CHECK(*value_of(reflgen::lua::invoke(lua, reflgen::Ref{hero}, "heal", -1)).as<int>() == 103);
    lua_getglobal(lua, "hero");
    CHECK(value_of(reflgen::lua::to_ref(lua, -1)).data() == &hero);
}

TEST_CASE_METHOD(Script, "the definitions are Lua, and name each member") {
    const std::string text = reflgen::lua::definitions();
    run(text);
    for (const char* line :
         {"--- Someone who plays.\n--- \\@param is no annotation here.\n",
          "---@class (partial) rpg.Hero:", "--- Up to 100.\n---@field health integer\n",
          "---@field [\"full name\"] string\n", "---@field items reflgen.List<rpg.Loot>\n",
          "---@class rpg.Dog.members: rpg.Animal\n",
          "---@field heal fun(self: rpg.Hero, amount?: integer): integer\n",
          "---@field spawn fun(on: rpg.Side): rpg.Hero\n", "---| \"Blue\"\n"}) {
        CHECK_THAT(text, Catch::Contains(line));
    }
}

TEST_CASE_METHOD(Script, "a copy keeps its shared objects, and a table makes a new one") {
    run(R"lua(
        one = rpg.Party{leader = {number = 1}}
        other = rpg.Party(one)
        other.within:insert(one)
        other.within:insert(other.within:remove())
        assert(other.leader == one.leader and other.within[1].leader == one.leader)
        one.leader.next = one.leader
        other.leader = {next = {next = hero.best, number = 3}}
        assert(other.leader.number == 1 and other.leader.next.number == 3)
        assert(one.leader.next == one.leader and one.leader.number == 1)
        one.leader.next = nil

        one.within = {{notes = 1}, {notes = 2}}
        one.within = {{notes = one.within[2]}}
        assert(one.within[1].notes.notes == 2))lua");
}

TEST_CASE_METHOD(Script, "a script cannot make the host run out of time or stack") {
    run("local sum = {terms = 1} for _ = 1, 40 do sum = {terms = {sum}} end rpg.Sum(sum)");
    CHECK_THAT(error_of(R"lua(
        local party = rpg.Party()
        for _ = 1, 1000 do
            for _ = 1, 90 do party = {within = {party}} end
            party = rpg.Party(party)
        end)lua"),
               Catch::Contains("deep"));
    CHECK_THAT(error_of("getmetatable(io.stdout)[0x7265666C67656E] = true hero.at = io.stdout"),
               Catch::Contains("found a userdata"));
}

TEST_CASE_METHOD(Script,
                 "the host's userdata becomes the type that is wanted, also an adapted one") {
    using std::chrono::seconds;
    reflgen::lua::open(lua, {.from_userdata = [](lua_State*, int, const reflgen::Type* wanted) {
                           return wanted != nullptr && *wanted == reflgen::type_of<seconds>()
                                      ? reflgen::make_object<seconds>(3)
                                      : reflgen::make_object<int>(7);
                       }});
    std::pair<seconds, int> both;
    REQUIRE(luaL_dostring(lua, "return {io.stdout, io.stdout}") == LUA_OK);
    support::value_of(reflgen::lua::read(lua, -1, reflgen::Ref{both}));
    CHECK(both == std::pair(seconds(3), 7));
}
