#include "checks.hpp"
#include "unions.hpp"

using namespace support;

TEST_CASE("Tag and Untagged on an alias reach the fields that are declared with it") {
    const Format format = EACH_FORMAT();
    unions::Drawing drawing{{unions::Circle{1, 2}, unions::Box{3, {}}, std::monostate()}, 7};
    check_stored(
        format, drawing,
        R"({"shapes":[{"type":"Circle","radius":1,"colour":2},{"type":"box","side":3},{"type":"monostate"}],"id":7})");
    check_stored(format, unions::Drawing{{unions::Circle()}, "7"},
                 R"({"shapes":[{"type":"Circle","radius":0,"colour":null}],"id":"7"})");
    check_same_tree(drawing);
    check_stored(format, drawing.shapes[1], R"({"type":"box","side":3})");
    check_patched(drawing,
                  read<unions::Drawing>(
                      R"({"shapes":[{"type":"box"},{"side":4,"more":1,"type":"box"}],"id":"x"})"));

    const unions::OldDrawing old{{unions::Box{3, {}}}, 7};
    CHECK(
        write(old) ==
        R"({"shapes":[{"$typeName":"unions::Box","$context":{"side":3}}],"id":{"$typeName":"i64","$context":7}})");
    CHECK(rewrite<unions::Drawing>(write(old)) == R"({"shapes":[{"type":"box","side":3}],"id":7})");
}

TEST_CASE("a tag may stand anywhere, and a wrong one is named") {
    CHECK(rewrite<unions::Shape>(R"({"radius":2,"type":"Round"})") ==
          R"({"type":"Circle","radius":2,"colour":null})");
    CHECK(read_error<unions::Shape>(R"({"type":"Star"})") ==
          R"(1:9: type: unknown "type" "Star"; expected "Circle", "box" or "monostate")");
    CHECK(read_error<unions::Shape>(R"({"side":1})") ==
          R"(1:1: "type" is missing; expected "Circle", "box" or "monostate")");
    CHECK(read_error<unions::Shape>(R"({"type":"box","type":"box"})") ==
          R"(1:15: type: the key "type" is given twice)");
    CHECK(read_error<unions::Shape>("3") ==
          R"(1:1: expected an object with a "type", found a number)");
    unions::Box box;
    box.extra.members().push_back({"type", 1});
    CHECK(error_of(reflgen::json::write(unions::Shape(box))).code() ==
          reflgen::ErrorCode::RepeatedKey);
}

TEST_CASE("Content puts the value beside the tag") {
    unions::Event event{{5, unions::Circle{1, 2}, std::monostate()}};
    check_stored(
        EACH_FORMAT(), event,
        R"({"items":[{"$type":"i32","data":5},{"$type":"Circle","data":{"radius":1,"colour":2}},{"$type":"monostate"}]})");
    CHECK(read_error<unions::Event>(R"({"items":[{"$type":"i32"}]})") ==
          R"(1:11: items[0]: the required key "data" is missing)");
    check_patched(event, unions::Event{{6, 7}});
    check_same_tree(event);
}

TEST_CASE("Untagged goes by the kind of value, and then by Required keys") {
    const Format format = EACH_FORMAT();
    unions::Loose loose{{true, 1.0F, unions::Level::Low, std::vector{1}, unions::ByName{"a"},
                         unions::ByIndex{2, "b"}}};
    check_stored(format, loose,
                 R"({"items":[true,1,"Low",[1],{"name":"a"},{"index":2,"name":"b"}]})");
    check_same_tree(loose);
    const unions::Loose odd{{HUGE_VALF, static_cast<unions::Level>(3)}};
    check_stored(
        format, odd,
        R"({"items":[{"$typeName":"f32","$context":"Infinity"},{"$typeName":"unions::Level","$context":3}]})");
    check_same_tree(odd);
    check_patched(loose, odd);
    CHECK(read_error<unions::Id>("[]") == "1:1: expected a number or a string, found an array");
    CHECK(
        read_error<unions::Loose>(R"({"items":[{}]})") ==
        R"(1:11: items[0]: the object has the required keys of no alternative; unions::ByName needs "name"; unions::ByIndex needs "index")");
}

TEST_CASE("a base's Tag names the objects of its pointers") {
    const Format format = EACH_FORMAT();
    const std::string json =
        R"({"type":"group","name":"","layers":[{"type":"tilelayer","name":"a","data":[1]},{"type":"Layer","name":""}]})";
    auto group = read<std::unique_ptr<unions::Layer>>(json);
    check_stored(format, group, json);
    check_same_tree(group);
    CHECK(rewrite<unions::Tiles>(R"({"data":[]})") ==
          R"({"type":"tilelayer","name":"","data":[]})");
    CHECK(rewrite<reflgen::Ptr<unions::Layer>>(R"({"$typeName":"Tiles","$context":{}})") ==
          R"({"type":"tilelayer","name":"","data":[]})");
    CHECK(read_error<unions::Tiles>(R"({"type":"group"})") ==
          R"(1:9: type: expected "tilelayer", found "group")");
    CHECK(read_error<reflgen::Ptr<unions::Layer>>(R"({"data":[]})") ==
          R"(1:1: "type" is missing; expected "Layer", "group", "Note" or "tilelayer")");
    check_patched(
        group,
        read<std::unique_ptr<unions::Layer>>(
            R"({"layers":[{"data":[2],"type":"tilelayer"},{"type":"group"}],"type":"group"})"));
}

TEST_CASE("a Ptr keeps an object whose tag is unknown") {
    const std::string json = R"({"type":"group","name":"","layers":[{"type":"image","file":"a"}]})";
    const auto group = loaded<unions::Group>(json);
    CHECK(
        group.warnings ==
        Texts{
            R"(layers[0].type: unknown "type" "image", whose data is kept; expected "Layer", "group", "Note" or "tilelayer")"});
    CHECK(write(loaded<unions::Group>(saved_as(EACH_FORMAT(), group.value)).value) == json);
}

TEST_CASE("tagged objects can be shared") {
    unions::Shared shared;
    shared.layers.assign(2, std::make_shared<unions::Tiles>());
    shared.active = shared.layers[0];
    check_stored(
        EACH_FORMAT(), shared,
        R"({"active":{"$ref":1},"layers":[{"$id":1,"$context":{"type":"tilelayer","name":"","data":[]}},{"$ref":1}]})");
    check_same_tree(shared);
}

TEST_CASE("a base's Content holds the fields, which migrate as usual") {
    using Pointer = std::unique_ptr<unions::Message>;
    const std::string json = R"({"kind":"Ping","body":{"$version":1,"count":3}})";
    auto ping = read<Pointer>(R"({"body":{"n":3},"kind":"Ping"})");
    check_stored(EACH_FORMAT(), ping, json);
    check_same_tree(ping);
    check_patched(ping, read<Pointer>(R"({"kind":"Ping","body":{"n":4}})"));
}

TEST_CASE("other programs' keys that begin with '$' are written back as they were") {
    const Format format = EACH_FORMAT();
    const auto check_kept = [&]<class T>(T value, std::string_view json) {
        value = read<T>(json);
        check_stored(format, value, json);
        T patched{};
        const T& wanted = value;
        check_patched(patched, wanted);
    };
    using Values = std::map<std::string, reflgen::Value>;
    check_kept(std::unique_ptr<Values>(),
               R"({"$id":"a","$price":1,"$ref":{"type":"string"},"$schema":"s"})");
    check_kept(std::unique_ptr<Values>(), R"({"$$context":1,"$$id":1,"$$ref":2,"$$typeName":"a"})");
    check_kept(std::shared_ptr<std::map<std::string, std::string>>(), R"({"$ref":"#/a"})");
    check_kept(std::shared_ptr<unions::Schema>(),
               R"({"$ref":"#/a","$defs":{"a":{"$ref":"#"},"b":{}}})");
    check_kept(unions::Schema(), R"({"$defs":{"$id":{},"$ref":{},"$schema":{}}})");
    check_kept(unions::Box(), R"({"side":1,"$id":"a","$version":"2.1","$ref":"#"})");
    check_kept(std::shared_ptr<unions::Layer>(),
               R"({"type":"Note","name":"","$id":"a","$ref":"b"})");
    check_kept(std::map<unions::Compression, unions::Compression>(), R"({"":""})");

    Values values{{"$ref", "text"}};
    check_same_tree(std::tuple{values, Values{{"$id", 1}, {"$schema", 2}}});
    check_patched(values, Values{{"$ref", 1}});
    check_patched(values, Values{{"$ref", "text"}});
}

TEST_CASE("a shared object may have another program's $ref") {
    const auto shared = std::make_shared<unions::Schema>(unions::Schema{"#", {}});
    const auto loaded =
        changed<unions::Schema>(EACH_FORMAT(), unions::Schema{{}, {{"a", shared}, {"b", shared}}});
    CHECK(loaded.definitions.at("a") == loaded.definitions.at("b"));
    CHECK(loaded.definitions.at("a")->target == "#");
}
