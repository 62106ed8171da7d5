#include "support/json_checks.hpp"
#include "types/engine_users.hpp"

using namespace support;

TEST_CASE("an engine's own containers work like the standard ones") {
    const std::string text =
        R"({"label":"a","corners":[{"x":1,"y":2},{"x":3,"y":4}],"passes":["Additive"],)"
        R"("shadow":{"label":"b","corners":[],"passes":null,"shadow":null}})";
    const auto sprite = read<game::Sprite>(text);
    CHECK(sprite.corners.items[1].y == 4);
    CHECK(sprite.passes.value.items[0] == game::Blend::Additive);
    CHECK(sprite.shadow.held->label.bytes == "b");
    CHECK(write(sprite) == text);
}

TEST_CASE("a pointer to a plain class reads the typed shape too, but holds no other type") {
    using Box = engine::Box<game::Sprite>;
    CHECK(read<Box>(R"({"$context":{"label":"a"},"$typeName":"Sprite"})").held->label.bytes == "a");
    CHECK(read_error<Box>(R"({"$typeName":"Gone"})") == R"(1:14: $typeName: unknown type "Gone")");
}

TEST_CASE("an adapter gets the options' context, and can fail") {
    const engine::Assets assets{{"cube.obj", "cone.obj"}};
    reflgen::Context context;
    context.set(assets);
    CHECK(context.find<engine::Assets>() == nullptr);

    const auto model =
        value_of(try_read<game::Model>(R"({"meshes":["cone.obj"]})", {.context = context}));
    CHECK(model.meshes[0].index == 1);
    CHECK(value_of(reflgen::json::write(model, {.context = context})) ==
          R"({"meshes":["cone.obj"]})");

    CHECK(error_of(try_read<game::Model>(R"({"meshes":["x"]})", {.context = context})).message() ==
          "1:12: meshes[0]: no asset at x");
    CHECK(error_of(reflgen::json::write(model)).message() ==
          "meshes[0]: there is no asset manager");
}

TEST_CASE("an engine's own types work everywhere that the standard ones do") {
    const std::string text =
        R"({"warp":[{"x":1,"y":0,"z":0},{"x":0,"y":2,"z":0},{"x":0,"y":0,"z":3}],)"
        R"("slots":{"b":{"$id":1,"$context":{"tint":{"x":1,"y":0.5,"z":0}}},"a":{"$ref":1}}})";
    auto material = read<game::Material>(text);
    CHECK(material.warp[1].y == 2);
    CHECK(material.slots.entries[0].second.get()->owners == 2);
    CHECK(write(material) == text);

    const auto copy = value_of(reflgen::clone(material));
    CHECK(reflgen::equal(copy, material));
    CHECK(copy.slots.entries[1].second.get()->owners == 2);

    value_of(value_of(reflgen::Ref{material}.at("slots[a].tint.y")).set(0.25));
    CHECK_FALSE(reflgen::equal(copy, material));
    value_of(reflgen::patch(material, value_of(reflgen::diff(material, copy))));
    CHECK(reflgen::equal(copy, material));
}

TEST_CASE("get and set go through an adapter") {
    const engine::Assets assets{{"cube.obj", "cone.obj"}};
    reflgen::Context context;
    context.set(assets);
    engine::Handle handle;
    value_of(reflgen::Ref{handle}.set("cone.obj", context));
    CHECK(handle.index == 1);
    CHECK(value_of(reflgen::Ref{handle}.get<std::string>(context)) == "cone.obj");
    CHECK(value_of(reflgen::clone(handle)).index == 1);
}
