// Data of unknown keys and types, on its way through a program that cannot read it.
#include "support/formats.hpp"
#include "types/after.hpp"
#include "types/before.hpp"

using namespace support;
using game::Vector3;
using mod::Magnet;
using mod::World;

namespace {

template <class T> Warned<T> loaded_without_mod(std::string_view data) {
    reflgen::Registry registry;
    registry.add(reflgen::type_of<game::Light>());
    return loaded<T>(data, {.registry = &registry});
}

Magnet& add_magnet(World& world, std::shared_ptr<Vector3> target) {
    auto& magnet = *world.parts.emplace_back(reflgen::make_ptr<Magnet>()).as<Magnet>();
    magnet.target = std::move(target);
    return magnet;
}

std::shared_ptr<Vector3> point(float x) { return std::make_shared<Vector3>(Vector3{x, 0, 0}); }

/// References lead into the magnets, out of them, and from one to another.
World tangled_world() {
    World world{point(1), {}, point(2)};
    const auto between = point(3);
    add_magnet(world, world.first).watched = between;
    add_magnet(world, world.last).note = "$id";
    world.parts.emplace_back(reflgen::make_ptr<game::Light>());
    add_magnet(world, between);
    add_magnet(world, between).watched = world.last;
    return world;
}

const Magnet& magnet_at(const World& world, std::size_t index) {
    const Magnet* magnet = world.parts.at(index).as<Magnet>();
    REQUIRE(magnet != nullptr);
    return *magnet;
}

} // namespace

TEST_CASE("unknown objects are kept from any format to any, with their references") {
    const Format first = EACH_FORMAT_WITH_NULL();
    const Format second = EACH_FORMAT_WITH_NULL();
    const Format third = EACH_FORMAT_WITH_NULL();
    const World world = tangled_world();
    const auto [once, warnings] = loaded_without_mod<World>(saved_as(first, world));
    CHECK(warnings.size() == 4);
    CHECK(warnings.at(0).ends_with(R"(: unknown type "mod::Magnet", whose data is kept)"));
    CHECK_FALSE(once.parts[0]);
    CHECK(once.last->x == 2);
    const World twice = loaded_without_mod<World>(saved_as(second, once)).value;
    CHECK(read<reflgen::Value>(write(twice)) == read<reflgen::Value>(write(world)));
    CHECK(write(changed<World>(third, twice)) == write(world));
}

TEST_CASE("unknown keys are kept from any format to any, with their references") {
    const Format first = EACH_FORMAT_WITH_NULL();
    const Format second = EACH_FORMAT_WITH_NULL();
    const World world = tangled_world();
    const auto [small, warnings] = loaded<before::World>(saved_as(first, world));
    CHECK(warnings.empty());
    CHECK(write(changed<World>(second, small)) == write(world));
}

TEST_CASE("a change to a shared object reaches the unknown data that defines it") {
    const Format format = EACH_FORMAT_WITH_NULL();
    World partial = loaded_without_mod<World>(saved_as(format, tangled_world())).value;
    partial.first->y = 5;
    partial.last->y = 6;
    partial.last.reset();
    const auto world = changed<World>(format, partial);
    CHECK(magnet_at(world, 0).target == world.first);
    CHECK(*world.first == Vector3{1, 5, 0});
    CHECK(*magnet_at(world, 1).target == Vector3{2, 6, 0});
}

TEST_CASE("a kept reference to an object that was deleted is empty, and never another's") {
    const Format format = EACH_FORMAT_WITH_NULL();
    World partial = loaded_without_mod<World>(saved_as(format, tangled_world())).value;
    partial.first = partial.last = point(9);
    const auto world = changed<World>(format, partial);
    CHECK(magnet_at(world, 0).target == nullptr);
    CHECK(magnet_at(world, 1).target->x == 2);
}

TEST_CASE("unknown data of two documents, or a copy of it, can be saved as one") {
    const Format format = EACH_FORMAT_WITH_NULL();
    World world;
    const auto shared = point(1);
    add_magnet(world, shared).watched = shared;
    const std::string saved = saved_as(format, world);
    World merged = loaded_without_mod<World>(saved).value;
    merged.parts.push_back(std::move(loaded_without_mod<World>(saved).value.parts[0]));
    merged.parts.push_back(value_of(reflgen::clone(merged.parts[0])));

    const auto whole = changed<World>(format, merged);
    for (std::size_t index = 0; index < 3; ++index) {
        CHECK(magnet_at(whole, index).watched.lock() == magnet_at(whole, index).target);
        CHECK(magnet_at(whole, index).target.use_count() == 1);
    }
}

TEST_CASE("a kept reference to the data's own owner does not keep that alive") {
    const Format format = EACH_FORMAT_WITH_NULL();
    using Shared = std::shared_ptr<mod::Owner>;
    const auto owner = std::make_shared<mod::Owner>();
    owner->parts.emplace_back(reflgen::make_ptr<mod::Leash>()).as<mod::Leash>()->owner = owner;
    const Shared partial = loaded_without_mod<Shared>(saved_as(format, owner)).value;
    CHECK(partial.use_count() == 1);
    CHECK(write(changed<Shared>(format, partial)) == write(owner));
}

TEST_CASE("unknown data that was typed oddly is saved as it stands") {
    const std::string text =
        R"({"first":null,"parts":[{"$typeName":"Gone","size":1},{"$typeName":"Gone","$id":7},)"
        R"({"$typeName":"Gone","$context":[{"$ref":7},{"$ref":8},{"$ref":"#/a"}]}],"last":null})";
    CHECK(
        write(loaded<World>(saved_as(EACH_FORMAT_WITH_NULL(), loaded<World>(text).value)).value) ==
        text);
}

TEST_CASE("binary: kept strings keep any bytes") {
    World world;
    add_magnet(world, nullptr).note = "\xFF";
    const World partial = loaded_without_mod<World>(saved_as(Format::Binary, world)).value;
    CHECK(magnet_at(changed<World>(Format::Binary, partial), 0).note == "\xFF");
}

TEST_CASE("an object survives the removal of the field that defined it") {
    const auto no_parts = [](const reflgen::Field& field) { return field.name() != "parts"; };
    CHECK(loaded<World>(saved_as(EACH_FORMAT_WITH_NULL(), tangled_world()), {.filter = no_parts})
              .value.last->x == 2);
}

TEST_CASE("ids that were kept as they stood never meet another object's") {
    const Format format = EACH_FORMAT_WITH_NULL();
    const auto kept = loaded<before::World>(
        R"({"last":{"$id":5,"$context":{"x":5}},"first":{"$ref":1},"parts":[)"
        R"({"$typeName":"Magnet","$context":{"target":{"$id":1},"watched":{"$ref":5}}}]})");
    const before::World twice = loaded<before::World>(saved_as(format, kept.value)).value;
    const auto world = changed<World>(format, twice);
    CHECK(world.last->x == 5);
    CHECK(world.first->x == 0);
    CHECK(magnet_at(world, 0).target == world.first);
    CHECK(magnet_at(world, 0).watched.lock() == world.last);
}

TEST_CASE("a document that was saved as a Value loads with its references") {
    const Format format = EACH_FORMAT_WITH_NULL();
    const World world = tangled_world();
    const auto tree = changed<reflgen::Value>(format, world);
    CHECK(write(changed<World>(format, tree)) == write(world));
    CHECK(write(changed<World>(format, loaded_without_mod<World>(saved_as(format, tree)).value)) ==
          write(world));
    const auto no_parts = [](const reflgen::Field& field) { return field.name() != "parts"; };
    CHECK(loaded<World>(saved_as(format, tree), {.filter = no_parts}).value.last->x == 2);
}

TEST_CASE("what is saved at the depth limit can be kept or skipped at it") {
    const Format format = EACH_FORMAT_WITH_NULL();
    World world;
    const auto shared = point(1);
    add_magnet(world, shared).watched = shared;
    const std::string saved = saved_as(format, world, {.max_depth = 5});
    const auto no_parts = [](const reflgen::Field& field) { return field.name() != "parts"; };
    CHECK(loaded<World>(saved, {.max_depth = 5, .filter = no_parts}).value.parts.empty());
    CHECK(write(loaded<before::World>(saved, {.max_depth = 5}).value)
              .find(R"({"$id":1,"$context":{"x":1)") != std::string::npos);
}

TEST_CASE("wrappers cannot nest without end in data that is not read") {
    const std::string opening =
        GENERATE(R"({"$id":1,"$context":)", R"({"$id":1,"$context":0,"x":)");
    std::string text = R"({"gone":)";
    for (int level = 0; level < 600; ++level) {
        text += opening;
    }
    text += '0' + std::string(601, '}');
    std::vector<reflgen::Error> warnings;
    CHECK(error_of(try_read<World>(text, {.warnings = &warnings})).code() ==
          reflgen::ErrorCode::Limit);
}
