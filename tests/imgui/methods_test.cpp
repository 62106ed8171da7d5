#include "screen.hpp"
#include "support/catch.hpp"
#include "types.hpp"

namespace edited {
namespace {

TEST_CASE("a method is called with the arguments that were entered") {
    Counter counter;
    Screen screen(&counter);
    screen.enter(screen.cell("Amount"), "21");
    CHECK(screen.changes == 0);
    screen.click("Add");
    screen.click("Add");
    CHECK(counter.count == 42);
    CHECK_NOTHROW(screen.find("Result", "42"));
    CHECK(screen.finishes == 2);
}

TEST_CASE("a const object has only its const methods, whose defaults can be replaced") {
    const Counter counter;
    Screen screen(&counter);
    screen.click("Add");
    CHECK_FALSE(screen.shows("Result"));
    screen.click("Greet");
    CHECK(screen.shows("Hello you"));
    screen.click(screen.cell("Use defaults"));
    screen.enter(screen.cell("Whom"), "Ada");
    screen.click("Greet");
    CHECK(screen.shows("Hello Ada"));
    CHECK(screen.changes == 0);
}

TEST_CASE("an exception is shown") {
    Counter counter;
    Screen screen(&counter);
    screen.click("Explode");
    CHECK(screen.shows("boom 0"));
}

TEST_CASE("methods are left out if their arguments cannot be made, or on request") {
    Counter counter;
    CHECK(Screen(&counter).shows("Greet"));
    CHECK_FALSE(Screen(&counter).shows("Tick"));
    CHECK_FALSE(Screen(&counter).shows("Place"));
    CHECK_FALSE(Screen(&counter, {.show_methods = false}).shows("Greet"));
}

} // namespace
} // namespace edited
