#include "screen.hpp"
#include "support/catch.hpp"
#include "types.hpp"

namespace edited {
namespace {

TEST_CASE("an optional is switched on and off") {
    std::optional<int> maybe;
    Screen screen(&maybe);
    screen.click(screen.cell("Value"));
    screen.enter(screen.find("0"), "3");
    CHECK(maybe == 3);
    screen.click(screen.cell("Value"));
    CHECK_FALSE(maybe.has_value());
}

TEST_CASE("a link is shown, and can be emptied") {
    Circle circle;
    Arrow arrow{&circle};
    Screen screen(&arrow);
    screen.click("Link to a Circle");
    screen.click("None");
    CHECK(arrow.target == nullptr);
}

TEST_CASE("a variant's alternative is chosen, and choosing it again keeps the value") {
    std::variant<int, Circle> either = 3;
    Screen screen(&either);
    screen.click("i32");
    screen.click("i32");
    CHECK(std::get<int>(either) == 3);
    screen.click("i32");
    screen.click("Circle");
    screen.enter(screen.cell("Radius"), "2");
    CHECK(std::get<Circle>(either).radius == 2);
}

TEST_CASE("a pointer offers the derived types that can be made") {
    reflgen::Ptr<Shape> shape;
    Screen screen(&shape);
    screen.click("None");
    CHECK(screen.shows("Circle"));
    CHECK_FALSE(screen.shows("Fixed"));
    CHECK_FALSE(screen.shows("Player"));
    screen.click("Box");
    screen.enter(screen.cell("Sides"), "6");
    REQUIRE(shape.as<Box>() != nullptr);
    CHECK(shape.as<Box>()->sides == 6);
    screen.click("Box");
    screen.click("None");
    CHECK_FALSE(shape);
}

TEST_CASE("an Object offers all types, with a search, and names what is not reflected") {
    reflgen::Object object = reflgen::make_object<NotReflected>();
    Screen screen(&object);
    CHECK(screen.shows("(not reflected)"));
    screen.click(screen.cell("Value"));
    screen.type("circ");
    CHECK_FALSE(screen.shows("Player"));
    screen.click("Circle");
    CHECK(object.as<Circle>() != nullptr);
}

TEST_CASE("an unknown type is shown, and survives a move") {
    const std::string door = R"({"$typeName":"mod::Door","$context":{"width":42}})";
    std::vector<reflgen::Error> warnings;
    auto shapes = *reflgen::json::read<std::vector<reflgen::Ptr<Shape>>>('[' + door + ",null]",
                                                                         {.warnings = &warnings});
    Screen screen(&shapes);
    CHECK(screen.shows("mod::Door (unknown, kept)"));
    screen.click("[0]");
    screen.enter(screen.find("width", "42"), "1");
    screen.drag(screen.find("[1]"), screen.find("[0]"));
    CHECK(*reflgen::json::write(shapes) == "[null," + door + ']');
}

TEST_CASE("a cycle ends where it closes, and can be cut from within") {
    Link root;
    {
        // Only the cycle keeps this one alive.
        const auto link = std::make_shared<Link>();
        link->next = link;
        root.owner = link;
    }
    Screen screen(&root);
    screen.click("Link (see above)");
    screen.click("None");
    CHECK(root.owner.expired());

    screen.click(screen.cell("Owner"));
    CHECK_FALSE(screen.shows("Link"));
}

TEST_CASE("a duration shows its unit") {
    std::chrono::milliseconds delay{5};
    Screen screen(&delay);
    screen.enter(screen.cell("Value"), "250");
    CHECK(delay.count() == 250);
    CHECK(screen.shows("ms"));
}

TEST_CASE("an adapter gets its context, and only text that was entered") {
    Handle handle;
    CHECK(Screen(&handle).shows("no assets"));

    Assets assets;
    reflgen::imgui::Options options;
    options.context.set(assets);
    Screen screen(&handle, options);
    screen.click(screen.cell("Value"));
    screen.press(ImGuiKey_A, true);
    screen.type("tr");
    screen.type("ee");
    CHECK(assets.loads == 0);
    screen.click({300, 1000});
    CHECK(handle.index == 1);

    screen.enter(screen.cell("Value"), "bush");
    CHECK(screen.shows("no such asset"));
    CHECK(screen.shows("tree"));
    CHECK(assets.loads == 2);
    CHECK(screen.finishes == 1);
}

TEST_CASE("an adapter may be saved as an optional") {
    Limit limit{4};
    Screen screen(&limit);
    screen.enter(screen.find("4"), "5");
    CHECK(limit.most == 5);
    screen.click(screen.cell("Value"));
    CHECK(limit.most == 0);
}

} // namespace
} // namespace edited
