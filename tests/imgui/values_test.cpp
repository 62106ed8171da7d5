#include "example.hpp"
#include "screen.hpp"
#include "support/catch.hpp"
#include "types.hpp"

namespace edited {
namespace {

ImVec2 right_of(ImVec2 place, float pixels) { return {place.x + pixels, place.y}; }

template <class T> void check_limits() {
    T number = 1;
    Screen screen(&number);
    for (const T limit : {std::numeric_limits<T>::max(), std::numeric_limits<T>::min(),
                          static_cast<T>(std::numeric_limits<T>::max() - 1)}) {
        screen.enter(screen.cell("Value"), std::to_string(limit));
        CHECK(number == limit);
        CHECK(screen.shows(std::to_string(limit)));
    }
    CHECK(screen.finishes == 3);
}

TEST_CASE("labels read well, and doc comments are tooltips") {
    Player player;
    Screen screen(&player);
    CHECK(screen.shows("Is alive"));
    CHECK(screen.shows("Max HP"));
    CHECK_FALSE(screen.shows("Metres in a second."));
    screen.hover(screen.find("Move speed"));
    CHECK(screen.shows("Metres in a second."));
}

TEST_CASE("an edit goes through a setter, which may refuse it") {
    Lens lens;
    Screen screen(&lens);
    screen.enter(screen.cell("Fov"), "90");
    CHECK(lens.fov() == 90);
    screen.enter(screen.cell("Fov"), "-1");
    CHECK(screen.shows("it must be above 0"));
    screen.enter(screen.cell("Half"), "1");
    CHECK(screen.shows("45"));
}

TEST_CASE("a const field is only shown, and plain and standard types are edited") {
    Rig rig;
    Screen screen(&rig);
    screen.enter(screen.cell("Serial"), "1");
    CHECK(screen.shows("77"));
    screen.enter(screen.cell("Title"), "narrow");
    CHECK(rig.title == L"narrow");
    screen.enter(screen.cell("Width"), "5");
    CHECK(rig.extent.width == 5);
}

TEST_CASE("integers of every width are exact") {
    check_limits<std::int8_t>();
    check_limits<std::uint16_t>();
    check_limits<std::int32_t>();
    check_limits<std::int64_t>();
    check_limits<std::uint64_t>();
}

TEST_CASE("floats take all the digits that are typed") {
    double number = 0;
    Screen screen(&number);
    screen.enter(screen.cell("Value"), "0.12345678901234568");
    CHECK(number == 0.12345678901234568);
    screen.enter(screen.cell("Value"), "-1e300");
    CHECK(number == -1e300);
}

TEST_CASE("a drag changes many times and finishes once") {
    Player player;
    Screen screen(&player);
    screen.drag(screen.cell("Move speed"), right_of(screen.cell("Move speed"), 100));
    CHECK(player.move_speed == 5.5F);
    CHECK(screen.changes == 2);
    CHECK(screen.finishes == 1);
}

TEST_CASE("two bounds make a slider, and one clamps a drag") {
    Player player;
    Screen screen(&player);
    screen.click(screen.cell("Health"));
    CHECK(player.health < 10);
    screen.enter(screen.cell("Health"), "500");
    CHECK(player.health == 100);
    screen.drag(screen.cell("Mass"), right_of(screen.cell("Mass"), -200));
    CHECK(player.mass == 0);
    screen.enter(screen.cell("Level"), "0");
    CHECK(player.level == 1);
    screen.enter(screen.cell("Level"), "300");
    CHECK(player.level == 255);
}

TEST_CASE("a char is signed on every platform") {
    char letter = 'a';
    Screen screen(&letter);
    screen.enter(screen.cell("Value"), "-100");
    CHECK(letter == static_cast<char>(-100));
    CHECK(screen.shows("-100"));
}

TEST_CASE("what does not fit is refused with the cause") {
    Player player;
    Screen screen(&player);
    screen.enter(screen.cell("Max HP"), "8");
    CHECK(+player.maxHP == 5);
    CHECK(screen.shows("does not fit in the bit-field"));
    screen.enter(screen.cell("Max HP"), "7");
    CHECK(+player.maxHP == 7);
    CHECK_FALSE(screen.shows("does not fit"));

    screen.enter(screen.cell("Tag"), "long");
    CHECK(std::string(player.tag) == "ab");
    CHECK(screen.shows("there is room for 3"));
    CHECK(screen.finishes == 1);
}

TEST_CASE("a few floats share a row, and their field's bounds") {
    Player player;
    Screen screen(&player);
    screen.enter(screen.find("Position", "2"), "99");
    CHECK(player.position.x == 1);
    CHECK(player.position.y == 10);
    screen.enter(screen.find("Tint", "0.25"), "0.75");
    CHECK(player.tint.b == 0.75F);
}

TEST_CASE("text has any length and any number of lines") {
    std::string text = "short";
    Screen screen(&text);
    screen.enter(screen.cell("Value"), std::string(5000, 'a'));
    CHECK(text == std::string(5000, 'a'));
    CHECK(screen.finishes == 1);

    screen.click(screen.cell("Value"), ImGuiMouseButton_Right);
    screen.click("Several lines");
    screen.enter(screen.cell("Value"), "if x then");
    screen.type("end");
    CHECK(text == "if x then\nend");
    CHECK(screen.finishes == 1);
    screen.click({300, 1000});
    CHECK(screen.finishes == 2);
}

TEST_CASE("enums and flags are picked, and values with no name survive") {
    Player player;
    player.layers = static_cast<Layer>(1 + 64);
    Screen screen(&player);
    screen.click("Red");
    screen.click("Blue");
    CHECK(player.team == Team::Blue);
    screen.click("Blue");
    screen.enter(right_of(screen.find("Number"), 60), "-9");
    CHECK(player.team == static_cast<Team>(-9));
    screen.click({300, 1000});

    screen.click("World | 64");
    screen.click("Top");
    screen.click("World");
    CHECK(player.layers == static_cast<Layer>((1ULL << 63U) + 64));
    CHECK(screen.finishes == 4);
}

TEST_CASE("looking changes nothing") {
    Awkward value;
    const auto before = *reflgen::binary::write(value);
    Screen screen(&value);
    for (const char* label : {"Wide", "Huge", "Small", "Glow", "Team", "Path", "Nothing"}) {
        screen.click(screen.cell(label));
        screen.click({300, 1000});
    }
    for (const char* label : {"Binary", "Latin"}) {
        screen.enter(screen.cell(label), "lost");
    }
    CHECK(screen.shows("-7"));
    CHECK(screen.changes + screen.finishes == 0);
    CHECK(*reflgen::binary::write(value) == before);
}

TEST_CASE("ReadOnly and const hold all the way down, and still unfold") {
    Locked locked;
    {
        Screen screen(&locked);
        screen.click("[0]");
        screen.enter(screen.find("1.5"), "8");
        screen.enter(screen.find("Origin", "2"), "8");
        CHECK_FALSE(screen.shows("+"));
        CHECK(screen.changes == 0);
        screen.enter(screen.cell("Open"), "8");
    }
    Screen screen(&std::as_const(locked));
    screen.enter(screen.cell("Open"), "1");
    CHECK(locked.circles[0].radius == 1.5F);
    CHECK(locked.origin.y == 2);
    CHECK(locked.open == 8);
}

TEST_CASE("a filter hides fields") {
    Player player;
    const Screen screen(
        &player, {.filter = [](const reflgen::Field& field) { return field.name() != "mass"; }});
    CHECK(screen.shows("Health"));
    CHECK_FALSE(screen.shows("Mass"));
}

TEST_CASE("a widget reaches a bit-field, and cannot change what is read-only") {
    Player player;
    reflgen::imgui::Widgets widgets;
    widgets.add<unsigned>([](unsigned& number, const reflgen::Field* field) {
        ImGui::TextUnformatted(std::string(field->cpp_name()).c_str());
        return reflgen::imgui::Edited{std::exchange(number, 2U) != 2};
    });
    CHECK(Screen(&std::as_const(player), {.widgets = &widgets}).shows("maxHP"));
    CHECK(+player.maxHP == 5);
    CHECK(Screen(&player, {.widgets = &widgets}).changes == 1);
    CHECK(+player.maxHP == 2);
}

TEST_CASE("the host can act on a field's label") {
    Player player;
    const void* clicked = nullptr;
    Screen screen(&player, {.after_label = [&](reflgen::Ref value, const reflgen::Field& field) {
        clicked = ImGui::IsItemClicked() && field.name() == "isAlive" ? value.data() : clicked;
    }});
    screen.click("Is alive");
    CHECK(clicked == &player.isAlive);
}

TEST_CASE("the manual's example works") {
    Player player;
    std::vector<std::string> history;
    Screen screen([&] {
        draw_inspector(player, history);
        return reflgen::imgui::Edited{};
    });
    screen.click("Join blue");
    screen.click(screen.cell("Is alive"));
    CHECK(player.team == Team::Blue);
    CHECK_FALSE(player.isAlive);
    CHECK(history.size() == 2);
}

} // namespace
} // namespace edited
