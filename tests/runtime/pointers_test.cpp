#include "support/json_checks.hpp"
#include "types/scene.hpp"

using namespace support;
using game::Component;
using game::Level;
using Pointer = reflgen::Ptr<Component>;

TEST_CASE("a Ptr knows its object's real type") {
    Pointer pointer = reflgen::make_ptr<game::TrapDoor>();
    CHECK(pointer.type()->name() == "game::TrapDoor");
    CHECK(pointer.as<game::Door>()->width() == 2);
    CHECK(pointer.as<game::Named>() == pointer.as<game::TrapDoor>());
    CHECK(pointer.as<Component>() == pointer.get());
    CHECK(pointer.as<game::Light>() == nullptr);

    const Pointer moved = std::move(pointer);
    CHECK(moved->enabled);
    pointer = nullptr;
    CHECK(pointer.type() == nullptr);
    CHECK(pointer.as<game::Door>() == nullptr);
}

TEST_CASE("a Ptr can be assigned from one that it owns") {
    auto pointer =
        read<Pointer>(R"({"$typeName":"Group","$context":{"parts":[{"$typeName":"Door"}]}})");
    pointer = std::move(pointer.as<game::Group>()->parts[0]);
    CHECK(pointer.type()->name() == "game::Door");
}

TEST_CASE("a Ptr is written with its type's full name, and its bases' fields first") {
    CHECK(write(Pointer(reflgen::make_ptr<game::Door>(5))) ==
          R"({"$typeName":"game::Door","$context":{"name":"","enabled":true,"width":5}})");
    CHECK(write(Pointer()) == "null");
}

TEST_CASE("a Ptr is read however it is typed") {
    const std::string text = GENERATE(
        R"({"$typeName":"game::Light","$context":{"power":3}})",
        R"({"$context":{"power":3},"$typeName":"game::Light"})",
        R"({"$typeName":"Light","$context":{"power":3},})",
        R"({"$typeName":"Lamp","$context":{"power":3}})",
        R"({"$typeName":"game::Lamp","$context":{"power":3}})",
        "{\"$context\":{\"power\":3// }, \"$typeName\":\"Door\"\n},\"$typeName\":\"Light\"}",
        R"({"$context":{"power":3/*{*/}/**/,"$typeName"/**/:/**/"Light"})");
    CHECK(rewrite<Pointer>(text) ==
          R"({"$typeName":"game::Light","$context":{"enabled":true,"power":3}})");
}

TEST_CASE("a name that one pointer has met is checked again for another") {
    const std::string light = R"({"$typeName":"game::Light","$context":{}})";
    using Both = std::pair<Pointer, reflgen::Ptr<game::Door>>;
    CHECK(error_of(try_read<Both>('[' + light + ',' + light + ']')).code() ==
          reflgen::ErrorCode::WrongType);
}

TEST_CASE("what follows a pointer's content is checked") {
    const std::string start = R"({"$typeName":"game::Light","$context":{})";
    CHECK(error_of(try_read<Pointer>(start + R"(,"$context":{}})")).code() ==
          reflgen::ErrorCode::RepeatedKey);
    CHECK(error_of(try_read<Pointer>(start + R"(,"power":1})", {.strict = true})).code() ==
          reflgen::ErrorCode::UnknownKey);
    CHECK(error_of(try_read<Pointer>(start + ']')).code() == reflgen::ErrorCode::Syntax);
}

TEST_CASE("null and Piccolo's empty pointer read as empty") {
    const std::string text = GENERATE("null", R"({"$typeName": "", "$context": null})",
                                      R"({"$context":null,"$typeName":""})");
    Pointer pointer = reflgen::make_ptr<game::Light>();
    value_of(reflgen::json::read_into(text, pointer));
    CHECK(write(pointer) == "null");
    CHECK_FALSE(read<std::optional<game::Vector3>>(text));
}

TEST_CASE("a pointer with no type name is its pointee only if its keys say so") {
    CHECK(read<Pointer>(R"({"enabled":false})").type()->name() == "game::Component");
    CHECK(read_error<reflgen::Ptr<game::Door>>(R"({"hinge":{}})") ==
          R"(1:1: "$typeName" is missing; expected "game::Door" or "game::TrapDoor")");
}

TEST_CASE("a pointer's mistakes are errors") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {R"({"$typeName":"Source"})",
         R"(1:14: $typeName: "Source" could be "game::audio::Source" or "game::water::Source"; write it in full)"},
        {R"({"$typeName":"Abstract"})", "1:1: game::Abstract cannot be created: it is "
                                        "abstract, or has no default constructor"},
        {R"({"$typeName":4})", "1:14: $typeName: expected a type's name, found a number"},
        {R"({"$typeName":"Light","$context":null})", "1:33: expected an object, found null"},
        {R"({"$typeName":"","$context":{}})",
         R"(1:28: expected null, as the pointer has no object of its own, found an object)"},
        {R"({"$typeName":"Light","$typeName":"Door"})",
         R"(1:22: $typeName: the key "$typeName" is given twice)"},
        {R"({"$context":{"power":[},"$typeName":"Light"})",
         "1:23: power[0]: expected a value, found '}'"},
        {R"({"$typeName":"Light","power":1,"$context":{}})",
         R"(1:22: power: unknown key "power" beside "$typeName"; an object's keys go inside "$context")"},
        {"3", R"(1:1: expected null or an object with a "$typeName", found a number)"},
    }));
    CHECK(read_error<Pointer>(text) == message);
}

TEST_CASE("a type that does not derive from the pointee is an error") {
    CHECK(
        read_error<reflgen::Ptr<game::Door>>(R"({"$typeName":"game::Vector3"})") ==
        R"(1:14: $typeName: game::Vector3 is not a game::Door; expected "game::Door" or "game::TrapDoor")");
}

TEST_CASE("a path leads through pointers") {
    CHECK(
        error_of(try_read<Level>(R"({"objects":[{},{"components":[null,)"
                                 R"({"$context":{"hinge":{"x":"a"}},"$typeName":"TrapDoor"}]}]})"))
            .path() == "objects[1].components[1].hinge.x");
}

TEST_CASE("a level survives a missing plug-in") {
    const std::string unknown =
        R"({"$context":{"speed":0.10,"parts":[{"$typeName":"X"}]},"$typeName":"Lihgt"})";
    const auto [level, warnings] = read_with_warnings<Level>(R"({"sky":)" + unknown + '}');
    CHECK(
        warnings ==
        Texts{
            R"(1:75: sky.$typeName: unknown type "Lihgt", whose data is kept; did you mean "Light"?)"});
    CHECK_FALSE(level.sky);
    CHECK(level.sky.type() == nullptr);
    CHECK(*level.sky.unknown()->find("$typeName")->as_string() == "Lihgt");
    CHECK(write(level) == R"({"objects":[],"sky":)" + unknown + R"(,"settings":null})");
    CHECK(error_of(try_read<Pointer>(unknown, {.strict = true})).code() ==
          reflgen::ErrorCode::UnknownType);
}

TEST_CASE("a registry of one's own decides which types are known") {
    reflgen::Registry registry;
    registry.add(reflgen::type_of<game::audio::Source>());
    const reflgen::ReadOptions options{.strict = true, .registry = &registry};
    CHECK(value_of(try_read<Pointer>(R"({"$typeName":"Source"})", options))
              .as<game::audio::Source>() != nullptr);
    CHECK_FALSE(try_read<Pointer>(R"({"$typeName":"game::Door"})", options));
    CHECK(registry.types().size() == 1);
}

TEST_CASE("an object whose real type is not reflected is never sliced") {
    Level level;
    level.objects.emplace_back().components.emplace_back(reflgen::make_ptr<game::Unannotated>());
    CHECK(level.objects[0].components[0].as<game::Unannotated>() != nullptr);
    const reflgen::Error error = error_of(reflgen::json::write(level));
    CHECK(error.code() == reflgen::ErrorCode::NotReflected);
    CHECK(
        error.message().starts_with("objects[0].components[0]: the object is a game::Unannotated"));
}

TEST_CASE("an Object field holds any reflected type") {
    Level level;
    level.settings = reflgen::make_object<game::Vector3>(game::Vector3{1, 2, 3});
    const auto loaded = read<Level>(write(level));
    CHECK(*loaded.settings.as<game::Vector3>() == game::Vector3{1, 2, 3});
    CHECK(loaded.settings.ref().is_const());
    CHECK(rewrite<reflgen::Object>(R"({"$typeName":"Team","$context":2})") ==
          R"({"$typeName":"game::Team","$context":"Blue"})");
}

TEST_CASE("read_into keeps an object of the same type, and replaces another") {
    Pointer pointer = reflgen::make_ptr<game::Door>(5);
    value_of(reflgen::json::read_into(R"({"$typeName":"Door","$context":{"name":"a"}})", pointer));
    CHECK(pointer.as<game::Door>()->width() == 5);
    value_of(reflgen::json::read_into(R"({"$typeName":"TrapDoor"})", pointer));
    CHECK(pointer.as<game::Door>()->width() == 2);
}

TEST_CASE("pointers that each name their type last can nest deeply") {
    std::string text = "null";
    for (int depth = 0; depth < 150; ++depth) {
        text.insert(0, R"({"$context":{"parts":[)").append(R"(]},"$typeName":"Group"})");
    }
    const auto pointer = read<Pointer>(text);
    int depth = 0;
    for (const Pointer* at = &pointer; *at; at = at->as<game::Group>()->parts.data()) {
        ++depth;
    }
    CHECK(depth == 150);
}
