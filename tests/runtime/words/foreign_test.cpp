#include "checks.hpp"
#include "foreign.gen.hpp"

using namespace support;

TEST_CASE("classes with only public data need no annotation, and reflgen.yaml gives them words") {
    foreign::Scene scene;
    scene.body.type = lib::dynamicBody;
    scene.body.points = {{1, 2}};
    scene.map = {16, "1.9"};
    scene.range = {3, 4};
    scene.size.w = 5;
    scene.pixel.packed = 6;
    scene.lens.SetName("wide");
    check_stored(
        EACH_FORMAT(), scene,
        R"({"body":{"filter":{"mask":7},"friction":0.5,"type":2,"points":[{"x":1,"y":2}]},)"
        R"("map":{"tileWidth":16,"tiledversion":"1.9"},"range":{"low":3,"high":4},)"
        R"("size":{"width":5,"height":0},"pixel":{"packed":6},"lens":{"fov":60,"name":"wide"}})");
    value_of(part(reflgen::Ref{scene}, "body.filter.mask").set(9));
    CHECK(scene.body.filter.mask == 9);
    CHECK(reflgen::type_of<lib::Range<int>>().name() == "lib::Range<i32>");
    check_patched(scene, foreign::Scene());
}

TEST_CASE("an alias or a derived class reflects a plain class too") {
    const Format format = EACH_FORMAT();
    check_stored(format, lib::Alone{4}, R"({"value":4})");
    check_stored(format, foreign::Ground{{3}, 1}, R"({"mask":3,"layer":1})");
}

TEST_CASE("glm's vectors, quaternions and matrices") {
    check_stored(
        EACH_FORMAT(), foreign::Pose{.position = {1, 2, 3}, .cell = {4, 5}, .colour = {0, 0, 0, 1}},
        R"({"position":{"x":1,"y":2,"z":3},"rotation":{"x":0,"y":0,"z":0,"w":1},)"
        R"("cell":{"x":4,"y":5},"shear":[{"x":1,"y":0},{"x":0,"y":1}],"colour":[0,0,0,1]})");
    CHECK(reflgen::type_of<std::tuple<glm::vec3, glm::dquat, glm::ivec2, glm::u8vec4, glm::bvec2>>()
              .name() == "tuple<vec3,dquat,ivec2,u8vec4,bvec2>");
}

TEST_CASE("a class that adds no data to a container or a variant is stored as that") {
    foreign::Derived derived;
    derived.tags.insert({"a", "b"});
    derived.stack.push_back({1});
    derived.tree.resize(2);
    derived.tree[1].resize(1);
    derived.json = std::vector<foreign::Json>{true, 1.5, std::string("x")};
    check_stored(
        EACH_FORMAT(), derived,
        R"({"tags":["a","b"],"stack":[{"mask":1}],"tree":[[],[[]]],"json":[true,1.5,"x"]})");
    CHECK(part(reflgen::Ref{derived}, "stack[0].mask").get<int>().value() == 1);
    CHECK(rewrite<foreign::Json>("[null,[2]]") == "[null,[2]]");
}

TEST_CASE("a program's own adapter comes first") {
    foreign::Adapted adapted;
    adapted.owned.resize(2);
    adapted.either.emplace<int>(7);
    adapted.bits = 5;
    check_stored(EACH_FORMAT(), adapted, R"({"owned":2,"either":7,"bits":5})");
    CHECK(reflgen::equal(adapted, adapted));
}

TEST_CASE("no reference is bound to a member of a packed struct") {
    const Format format = EACH_FORMAT();
    std::array<foreign::Packet, 2> packets{
        foreign::Packet{1, 2.5, {3, 4}, {5, 6}, std::chrono::seconds(7), 8}};
    const std::string json =
        R"({"op":1,"x":2.5,"at":{"x":3,"y":4},"weights":[5,6],"wait":"7s","id":8})";
    check_stored(format, packets[0], json);
    check_stored(format, std::vector{foreign::Instruction{1, 2}}, R"([{"op":1,"x":2}])");
    check_patched(packets[1], packets[0]);
    CHECK(reflgen::equal(packets[0], packets[1]));

    const reflgen::Ref packet{packets[0]};
    value_of(part(packet, "x").set(1.0F));
    value_of(part(packet, "weights[1]").set(9));
    value_of(part(packet, "at").set(Point2{7, 8}));
    CHECK(part(packet, "at.y").get<double>().value() == 8);
    CHECK(part(packet, "x").as<double>() == nullptr);
    reflgen::for_each_field(packets[0], []<class T>(const auto& /*field*/, T& value) {
        if constexpr (std::is_same_v<T, double>) {
            value += 1;
        }
    });
    CHECK(write(packets[0]) ==
          R"({"op":1,"x":2,"at":{"x":7,"y":8},"weights":[5,9],"wait":"7s","id":8})");
}

TEST_CASE(
    "patterns name getters, specializations are named in full, and a pointer may have an adapter") {
    const Format format = EACH_FORMAT();
    const std::string json =
        R"({"lamp":{"maxWatts":40,"lit":true},"cells":[{"value":1}],"table":{"key":"k"},"wallpaper":"a.png"})";
    const auto room = read<foreign::Room>(json);
    check_stored(format, room, json);
    auto other = changed<foreign::Room>(format, room);
    CHECK(reflgen::equal(room, other));
    other.wallpaper = std::make_shared<lib::Texture>("b.png");
    CHECK_FALSE(reflgen::equal(room, other));
}
