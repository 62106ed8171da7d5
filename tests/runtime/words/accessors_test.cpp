#include "checks.hpp"
#include "spelled.gen.hpp"

using namespace support;

TEST_CASE("a field may go through a getter and a setter") {
    const Format format = EACH_FORMAT();
    spelled::Camera camera;
    value_of(camera.set_fov(90));
    check_stored(format, camera, R"({"fov":90,"at":{"x":1,"y":2}})");
    CHECK(changed<spelled::Camera>(format, camera).changes == 1);
    CHECK(rewrite<spelled::Camera>(R"({"angle":30,"at":{"y":5}})") ==
          R"({"fov":30,"at":{"x":1,"y":5}})");
    CHECK(read_error<spelled::Camera>(R"({"fov":0})") == "1:8: fov: it must be above 0");
    CHECK_FALSE(reflgen::equal(camera, spelled::Camera()));
    check_patched(camera, spelled::Camera());
}

TEST_CASE("reflection shows such a field with its getter's type and words") {
    const reflgen::Field& fov = *reflgen::type_of<spelled::Camera>().find_field("fov");
    CHECK(fov.type() == reflgen::type_of<float>());
    CHECK(fov.doc() == "In degrees.");
    CHECK(fov.property("Min") == "1");

    spelled::Camera camera;
    const reflgen::Ref ref{camera};
    value_of(part(ref, "fov").set(50));
    value_of(part(ref, "at").set(spelled::PlainVec{3, 4}));
    CHECK(error_of(part(ref, "fov").set(-1)).cause() == "it must be above 0");
    CHECK(part(ref, "at").get<spelled::PlainVec>().value().y == 4);
    CHECK(part(ref, "half").get<float>().value() == 25);
    CHECK(error_of(part(ref, "half").set(1)).code() == reflgen::ErrorCode::ReadOnly);
    CHECK(std::tuple_size_v<decltype(reflgen::Operator<spelled::Camera>::fields)> == 0);
}
