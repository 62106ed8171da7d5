#include "script.hpp"

#include <random>

using namespace support;

TEST_CASE_METHOD(Script, "a reference follows an element as its list grows") {
    hero.items = {{"a"}, {"b"}};
    run("b = hero.items[2]");
    hero.items.resize(1000);
    run("b.count = 5");
    CHECK(hero.items[1].count == 5);
}

TEST_CASE_METHOD(Script, "a reference to what was removed is an error, and never another object") {
    hero.items = {{"a"}, {"b"}};
    hero.worn["head"] = {};
    hero.home.emplace();
    hero.mood = rpg::Vec{};
    hero.pet = reflgen::make_ptr<rpg::Dog>();
    hero.best = std::make_shared<rpg::Friend>();
    run("a, cap, home, mood, pet, best = hero.items[1], hero.worn.head, hero.home, hero.mood, "
        "hero.pet, hero.best");
    if (GENERATE(true, false)) {
        hero.drop_first();
        hero.worn.clear();
        hero.home.reset();
        hero.mood = 1;
        hero.pet = reflgen::make_ptr<rpg::Animal>();
        hero.best = std::make_shared<rpg::Friend>();
    } else {
        run(R"lua(
            table.remove(hero.items, 1)
            hero.worn.head, hero.home, hero.mood, hero.pet, hero.best = nil, nil, 1, nil, nil
            hero.worn.head, hero.home = {}, {})lua");
    }
    for (const char* use :
         {"a.count", "cap.count", "home.x", "mood.x", "pet.legs", "best.number"}) {
        check_is_gone(use);
    }
    run("assert(hero.items[1].name == 'b' and tostring(a) == '(gone)')");
    run("b = hero.items[1] hero.items = {{name = 'c'}}");
    check_is_gone("b.name");
}

TEST_CASE_METHOD(Script, "an element with a Key, or a pointer's, is found wherever it moves") {
    hero.quests = {{"a"}, {"b"}, {"c"}};
    for (const char* name : {"a", "b"}) {
        hero.hoard.push_back(std::make_unique<rpg::Loot>(rpg::Loot{name}));
    }
    run("a, c, first, second = hero.quests[1], hero.quests[3], hero.hoard[1], hero.hoard[2]");
    hero.quests.erase(hero.quests.begin());
    hero.hoard.erase(hero.hoard.begin());
    check_is_gone("a.stage");
    check_is_gone("first.name");
    run("c.title = 'd' c.stage = 1 c:rename('e') c.stage = c.stage + 1 assert(second.name == 'b')");
    CHECK(hero.quests[1].stage == 2);
}

TEST_CASE_METHOD(Script, "a link is followed only to an object that is there") {
    hero.quests = {{"a"}, {"b"}};
    run("hero.quests[2].after = hero.quests[1] hero.quests[2].after.stage = 3");
    CHECK(hero.quests[1].after == hero.quests.data());
    CHECK(hero.quests[0].stage == 3);
    hero.quests.reserve(1000);
    CHECK_THAT(error_of("return hero.quests[2].after"),
               Catch::Contains("leads to nothing that the script can reach"));
}

TEST_CASE_METHOD(Script, "what a method returns by reference cannot dangle") {
    run("torch = hero:give('torch') stock = hero:restock() stash = hero:stashed(0) stash.count = "
        "4");
    CHECK(hero.stashed(0)->count == 4);
    CHECK_THAT(error_of("stock.count = 2"), Catch::Contains("const"));
    run("assert(hero:stashed(1) == nil) hero:drop_first() hero:lose_stash() assert(stock.name == "
        "'stock')");
    check_is_gone("torch.name");
    check_is_gone("stash.name");
}

TEST_CASE_METHOD(Script, "a root ends as the host says") {
    auto shared = std::make_shared<rpg::Friend>();
    std::vector<rpg::Vec> places(1);
    reflgen::lua::push(lua, shared);
    lua_setglobal(lua, "shared");
    reflgen::lua::push_located(lua, [&] {
        return places.empty() ? std::nullopt : std::optional(reflgen::Ref{places[0]});
    });
    lua_setglobal(lua, "place");
    reflgen::lua::push(lua, reflgen::Ref{hero.goal});
    lua_setglobal(lua, "goal");
    places.resize(1000);
    run("at, own = hero.at, rpg.Vec() shared.number, place.x = 1, 2");
    CHECK(places[0].x + static_cast<float>(shared->number) == 3);
    shared.reset();
    places.clear();
    reflgen::lua::forget(lua, reflgen::Ref{hero});
    for (const char* use :
         {"shared.number", "place.x", "hero.health", "at.x", "goal.x", "hero:heal()"}) {
        check_is_gone(use);
    }
    run("own.x = 1");
    reflgen::lua::forget_all(lua);
    check_is_gone("own.x");
    run("assert(rpg.Vec(1).x == 1)");
}

TEST_CASE_METHOD(Script, "a script may walk a cycle for ever, and use references in finalizers") {
    run(R"lua(
        hero.best = {next = {}}
        hero.best.next.next = hero.best
        local at = hero.best
        for step = 1, 5000 do at = at.next end
        assert(at == hero.best)
        at.next = nil
        local made = rpg.Vec()
        keeper = setmetatable({}, {__gc = function() pcall(function() made.x = rpg.Vec().x end) end}))lua");
}

// The sanitizers judge this one too.
TEST_CASE_METHOD(Script, "under random changes, a reference keeps its own element or is gone") {
    std::mt19937 dice(GENERATE(1U, 2U, 3U));
    run("held = {}");
    for (int step = 0; step < 600; ++step) {
        const std::string name = "'" + std::to_string(step) + "'";
        const std::string list = std::array{"hero.items", "hero.hoard"}.at(dice() % 2);
        const auto any = [&] { return std::to_string(dice() % 1000) + " % #list + 1"; };
        const std::array changes{
            "table.insert(list, " + any() + ", {name = " + name + "})",
            "table.remove(list, " + any() + ")",
            "list:swap(" + any() + ", " + any() + ")",
            std::string("table.sort(list, function(a, b) return a.name < b.name end)"),
            "local item = list[" + any() + "] held[item] = item.name",
            std::string("collectgarbage()"),
        };
        std::string code = "local list = " + list;
        run(code.append(" list:insert{name = 'x' .. ")
                .append(name)
                .append("} ")
                .append(changes.at(dice() % changes.size())));
        if (dice() % 16 == 0 && !hero.items.empty()) {
            hero.drop_first();
            run("for item in pairs(held) do tostring(item) end");
        }
        run("for item, name in pairs(held) do assert(tostring(item) == '(gone)' or item.name == "
            "name) end");
    }
}

TEST_CASE_METHOD(Script, "an element that a script removes is gone, though another has its Key") {
    hero.quests.resize(2);
    run("first = hero.quests[1] hero.quests:remove(1)");
    check_is_gone("first.stage");
}

TEST_CASE_METHOD(Script, "a finalizer cannot free a list while it changes") {
    run(R"lua(
        collectgarbage("generational")
        local party = rpg.Party()
        for round = 1, 200 do
            party.within = {{within = {{}, {}}}}
            local list = party.within[1].within
            local held = list[1]
            setmetatable({}, {__gc = function() party.within = {} end})
            local done, why = pcall(function() for _ = 1, 50 do list:swap(1, 2) end end)
            assert(done or why:find("gone"), why)
            collectgarbage()
        end)lua");
}
