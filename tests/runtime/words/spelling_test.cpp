#include "checks.hpp"
#include "spelled.hpp"

using namespace support;

TEST_CASE("Naming spells fields and enumerators") {
    check_stored(
        EACH_FORMAT(),
        std::tuple{spelled::Camel(), spelled::Pascal(), spelled::Lower(), spelled::Snake::TopLeft,
                   spelled::Snake::Texture2D, spelled::Kebab::TopLeft, spelled::Upper::TopLeft},
        R"([{"maxHp":0,"baseUrl":0,"httpPort":0,"texture2d":0,"texcoord0":0,"last":0,"as_is":0},)"
        R"({"MaxHp":0},{"maxhp":0},"top_left","texture2d","top-left","TOP_LEFT"])");
    spelled::Camel camel{.max_hp = 3};
    CHECK(part(reflgen::Ref{camel}, "maxHp").data() == part(reflgen::Ref{camel}, "max_hp").data());
}

TEST_CASE("AsArray writes the fields in order, and still reads an object") {
    const Format format = EACH_FORMAT();
    spelled::Vec vec{1, 2, 0, 3};
    check_stored(format, std::vector{vec, spelled::Vec{4, 5, 0, {}}}, "[[1,2,3],[4,5]]");
    check_same_tree(vec);
    CHECK(rewrite<spelled::Vec>(R"({"y":2})") == "[0,2]");
    CHECK(read_error<spelled::Vec>("[1]") == "1:1: expected an array of 2 to 3, found one of 1");
    CHECK(read_error<spelled::Vec>("[1,2,3,4]") ==
          "1:1: expected an array of 2 to 3, found one of 4");
    CHECK(read_error<spelled::Vec>("[1,true]") == "1:4: [1]: expected a number, found true");
    CHECK(reflgen::json::write(
              vec, {.filter = [](const reflgen::Field& field) { return field.name() != "x"; }})
              .value() == R"({"y":2,"z":3})");
    check_patched(vec, spelled::Vec{7, 2, 0, {}});
}

TEST_CASE("AsNumber writes an enum's number, and still reads its name") {
    using enum spelled::Side;
    spelled::Numbers numbers{.sides = {{Right, {Left}}}};
    check_stored(EACH_FORMAT(), numbers, R"({"mode":4,"sides":{"1":[0]},"named":"Right","bit":1})");
    check_same_tree(numbers);
    CHECK(rewrite<spelled::Numbers>(R"({"mode":"Points","sides":{"Left":["Right"]}})") ==
          R"({"mode":0,"sides":{"0":[1]},"named":"Right","bit":1})");
    CHECK(part(reflgen::Ref{numbers}, "mode").get<std::string>().value() == "Triangles");
    check_patched(numbers,
                  spelled::Numbers{.mode = spelled::Mode::Points, .sides = {{Left, {Right}}}});
}

TEST_CASE("Flatten puts a class's keys in the outer object") {
    const Format format = EACH_FORMAT();
    const std::string json = R"({"name":"a","x":1,"y":2,"size":3,"unheard":true})";
    auto pin = read<spelled::Pin>(R"({"size":3,"why":2,"unheard":true,"x":1,"name":"a"})");
    check_stored(format, pin, json);
    check_same_tree(pin);
    CHECK(changed<spelled::Pin>(format, pin).marker.place.loads == 1);
    CHECK(value_of(reflgen::clone(pin)).marker.place.loads == 2);
    CHECK(read_error<spelled::Pin>("{}") == R"(1:1: x: the required key "x" is missing)");

    CHECK(reflgen::type_of<spelled::Pin>().fields().size() == 2);
    CHECK(part(reflgen::Ref{pin}, "marker.place.y").data() == part(reflgen::Ref{pin}, "y").data());
    const auto hides_place = [](const reflgen::Field& field) { return field.name() != "place"; };
    pin.marker.place.extra = {};
    CHECK(reflgen::json::write(pin, {.filter = hides_place}).value() == R"({"name":"a","size":3})");
    CHECK(reflgen::diff(pin, read<spelled::Pin>(R"({"name":"a","x":1,"y":5,"size":3})")).value() ==
          R"([{"op":"replace","path":"/y","value":5}])");
    check_patched(pin, read<spelled::Pin>(json));
}

TEST_CASE("a class with an Extra warns only of keys that look like slips") {
    const Format format = EACH_FORMAT();
    const std::map<std::string, int> data{{"x", 1}, {"colour", 2}, {"sise", 3}};
    CHECK(loaded<std::vector<spelled::Pin>>(
              saved_as(format, read<reflgen::Value>(write(std::vector{data}))))
              .warnings ==
          Texts{R"([0].sise: unknown key "sise" in spelled::Pin; did you mean "size"?)"});
}

TEST_CASE("Adapter converts one field") {
    spelled::Theme theme{{1, 2}, {3, 4}, {}};
    theme.secret.set(5);
    check_stored(EACH_FORMAT(), theme, R"({"text":"12","back":{"r":3,"g":4},"secret":5})");
    CHECK(read_error<spelled::Theme>(R"({"text":"1"})") == "1:9: text: expected two digits");
    CHECK(part(reflgen::Ref{theme}, "text").as<spelled::Colour>() == &theme.text);
    value_of(part(reflgen::Ref{theme}, "secret").set(6));
    CHECK(theme.secret.get() == 6);
    check_patched(theme, spelled::Theme());
}
