#include "_generated/serializer/all_serializer.h"
#include "support/catch.hpp"

#include <reflgen/json.hpp>

using namespace Piccolo;

namespace {

Json parsed(const std::string& text) {
    std::string error = "stale";
    Json json = Json::parse(text, error);
    REQUIRE(error.empty());
    return json;
}

} // namespace

TEST_CASE("Json parses, shows and builds trees") {
    const Json list = parsed(R"({"list": [1.5, "two", true, null]})")["list"];
    REQUIRE(list.array_items().size() == 4);
    CHECK(list[0].number_value() == 1.5);
    CHECK(list[0].int_value() == 1);
    CHECK(list[1].string_value() == "two");
    CHECK(list[2].bool_value());
    CHECK(list[3].is_null());
    CHECK(list[4]["missing"].is_null());
    CHECK(list.object_items().empty());
    CHECK(list[1].number_value() == 0);
    CHECK(Json(Json::object{{"b", Json::array{1, "x"}}, {"a", nullptr}}).dump() ==
          R"({"a":null,"b":[1,"x"]})");

    std::string error;
    CHECK(Json::parse("{\n  oops", error).is_null());
    CHECK(error.starts_with("2:3"));
}

TEST_CASE("keys are sorted, and a base's go in the same object") {
    Door door;
    door.m_name = "front";
    door.knock();
    CHECK(Serializer::write(door).dump() == R"({"knocks":1,"name":"front"})");
}

TEST_CASE("absent, null and unknown keys change nothing") {
    Disc disc(4);
    disc.m_centre.x = 7;
    Serializer::read(parsed(R"({"radius": null, "cache": 1, "centre": {"x": null, "y": 2}})"),
                     disc);
    Serializer::read(Json(), disc);
    CHECK(disc.m_cache == 0);
    CHECK(Serializer::write(disc).dump() == R"({"centre":{"x":7,"y":2},"radius":4})");
}

TEST_CASE("pointers make a round trip") {
    const Json json = parsed(R"({
        "floor": {"$typeName": "Shape", "$context": {}},
        "shapes": [{"$typeName": "Disc", "$context": {"radius": 2, "centre": {"x": 1, "y": 0}}}],
        "counts": [{"$typeName": "*", "$context": 6}, null],
        "sun": {"radius": 1, "centre": {"x": 0, "y": 0}}})");
    Scene scene;
    Serializer::read(json, scene);
    REQUIRE(scene.m_shapes.size() == 1);
    REQUIRE(scene.m_counts.size() == 2);
    CHECK(scene.m_shapes[0].getTypeName() == "Disc");
    CHECK(dynamic_cast<Disc&>(*scene.m_shapes[0]).m_radius == 2);
    CHECK(*scene.m_counts[0] == 6);
    CHECK(Serializer::write(scene) == json);
    PICCOLO_REFLECTION_DELETE(scene.m_floor);
    PICCOLO_REFLECTION_DELETE(scene.m_shapes[0]);
    delete scene.m_counts[0];
}

TEST_CASE("an unknown or empty type name gives a null pointer") {
    Disc disc;
    Reflection::ReflectionPtr<Shape> shape("Disc", &disc);
    CHECK(Serializer::read(parsed(R"({"$typeName": "Cone", "$context": {}})"), shape) == nullptr);
    CHECK(shape.getTypeName() == "Cone");
    shape = {"Disc", &disc};
    CHECK(Serializer::read(parsed(R"({"$typeName": "", "$context": null})"), shape) == nullptr);
}

TEST_CASE("a raw pointer can be read as a class that its data names") {
    Named* named = nullptr;
    Serializer::readPointer(
        parsed(R"({"$typeName": "Door", "$context": {"name": "back", "knocks": 2}})"), named);
    REQUIRE(named != nullptr);
    const std::unique_ptr<Door> door(static_cast<Door*>(named));
    CHECK(door->knocks() == 2);
    CHECK(Serializer::writePointer(named).dump() ==
          R"({"$context":{"name":"back"},"$typeName":"*"})");
}

TEST_CASE("a raw pointer with bad data is an error, and stays null") {
    const std::string text = GENERATE(R"({"$typeName": "Point", "$context": {}})",
                                      R"({"$typeName": "Nothing", "$context": {}})",
                                      R"({"$typeName": "*", "$context": 3})", R"({"name": "x"})");
    Named* named = nullptr;
    CHECK_FALSE(reflgen::json::read_into(text, named));
    CHECK(named == nullptr);
}

TEST_CASE("a write that fails gives null") {
    Link link;
    link.m_next = &link;
    CHECK(Serializer::write(link).is_null());
    Disc disc;
    CHECK(Serializer::write(Reflection::ReflectionPtr<Shape>("Cone", &disc)).is_null());
}
