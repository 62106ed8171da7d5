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
