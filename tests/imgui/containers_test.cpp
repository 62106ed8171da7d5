#include "screen.hpp"
#include "support/catch.hpp"
#include "types.hpp"

namespace edited {
namespace {

TEST_CASE("elements are added, removed and reordered") {
    std::vector<int> list{10, 20, 30};
    Screen screen(&list);
    screen.click("+");
    CHECK(list == std::vector{10, 20, 30, 0});
    screen.drag(screen.find("[0]"), screen.find("[2]"));
    CHECK(list == std::vector{20, 30, 10, 0});
    screen.click(screen.find("[3]"), ImGuiMouseButton_Right);
    screen.click("Move to top");
    CHECK(list == std::vector{0, 20, 30, 10});
    screen.click(screen.find("[1]", "x"));
    CHECK(list == std::vector{0, 30, 10});
    screen.click(screen.find("[2]"), ImGuiMouseButton_Right);
    screen.click("Insert above");
    CHECK(list == std::vector{0, 30, 0, 10});
    CHECK(screen.changes == 5);
    CHECK(screen.finishes == 5);
}

TEST_CASE("bits of a vector<bool> are set and moved") {
    std::vector<bool> bits{false, false};
    Screen screen(&bits);
    screen.click(screen.cell("[1]"));
    screen.drag(screen.find("[1]"), screen.find("[0]"));
    CHECK(bits == std::vector{true, false});
}

TEST_CASE("a long list costs only a page") {
    std::vector<int> list(100'000);
    int drawn = 0;
    reflgen::imgui::Widgets widgets;
    widgets.add<int>([&](int& /*number*/, const reflgen::Field* /*field*/) {
        ++drawn;
        return reflgen::imgui::Edited{};
    });
    Screen screen([&] {
        drawn = 0;
        return reflgen::imgui::edit(reflgen::Ref{list}, {.widgets = &widgets});
    });
    CHECK(drawn == 100);
    screen.click(">");
    CHECK(screen.shows("[199]"));
    screen.click("+");
    CHECK(screen.shows("[100000]"));
    list.resize(150);
    screen.settle();
    CHECK(drawn == 50);
}

TEST_CASE("arrays and tuples keep their size") {
    std::pair<std::array<int, 2>, std::string> pair{{5, 6}, "text"};
    Screen screen(&pair);
    screen.click("[0]");
    screen.enter(screen.find("6"), "7");
    CHECK(pair.first[1] == 7);
    CHECK_FALSE(screen.shows("+"));
}

TEST_CASE("a map's keys are added and removed, and none is overwritten") {
    std::map<std::string, int> map{{"old##key", 3}};
    Screen screen(&map);
    const auto add = [&](const char* key) {
        screen.click("+");
        screen.enter({screen.find("Add").x + 50, screen.find("Key").y}, key);
        screen.click("Add");
    };
    add("new");
    screen.enter(screen.cell("new"), "4");
    add("new");
    CHECK(screen.shows("this key is already there"));
    screen.click(screen.find("old##key", "x"));
    CHECK(map == std::map<std::string, int>{{"new", 4}});
    CHECK(screen.finishes == 3);
}

TEST_CASE("a set's elements are added and removed, and not changed in place") {
    std::set<Team> set{Team::Red};
    Screen screen(&set);
    screen.click("Red");
    CHECK_FALSE(screen.shows("Blue"));
    screen.click("+");
    screen.click("0");
    screen.click("Blue");
    screen.click("Add");
    screen.click(screen.find("[0]", "x"));
    CHECK(set == std::set{Team::Blue});
}

TEST_CASE("a Value is edited as a tree") {
    auto tree = *reflgen::json::read<reflgen::Value>(R"({"big": 1, "list": ["a"], "gone": true})");
    Screen screen(&tree);
    screen.enter(screen.find("big", "1"), "one");
    CHECK(screen.shows("is not a number"));
    screen.enter(screen.find("big", "1"), "123456789012345678901234567890");
    screen.click(screen.find("gone", "x"));
    screen.click(screen.find("list", "+"));
    screen.click("Null");
    screen.click("Bool");
    screen.enter(screen.find("a"), "b");
    screen.click(screen.find("Value", "+"));
    screen.enter({screen.find("Add").x + 50, screen.find("Key").y}, "more");
    screen.click("Add");
    CHECK(*reflgen::json::write(tree) ==
          R"({"big":123456789012345678901234567890,"list":["b",false],"more":null})");
}

} // namespace
} // namespace edited
