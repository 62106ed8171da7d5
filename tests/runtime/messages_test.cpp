#include "support/formats.hpp"
#include "types/after.hpp"
#include "types/before.hpp"
#include "types/graphs.hpp"

using namespace support;
using game::Vector3;
using reflgen::binary::MessageReader;
using reflgen::binary::MessageWriter;

namespace {

MessageReader other_end(const MessageWriter& writer) {
    return value_of(MessageReader::from_schema(writer.schema()));
}

} // namespace

TEST_CASE("a message is its values and one byte") {
    const auto writer = MessageWriter::of<Vector3, std::vector<int>>();
    MessageReader reader = other_end(writer);
    const std::string message = value_of(writer.write(Vector3{1, 2, 3}));
    CHECK(message.size() == 13);
    CHECK(value_of(reader.read<Vector3>(message)) == Vector3{1, 2, 3});
    CHECK(*value_of(reader.read_object(message)).as<Vector3>() == Vector3{1, 2, 3});

    std::vector<std::byte> bytes;
    value_of(writer.write_into(std::vector{4, 5}, bytes));
    CHECK(value_of(reader.read<std::vector<long>>(bytes)) == std::vector<long>{4, 5});
    CHECK(error_of(reader.read<Vector3>(bytes)).message() ==
          "the data is of another type: it is a list<i32>, not a game::Vector3");
    CHECK(error_of(reader.read_object(bytes)).code() == reflgen::ErrorCode::UnknownType);
}

TEST_CASE("each message can leave out other fields, which keep their values") {
    const auto writer = MessageWriter::of<Vector3>();
    MessageReader reader = other_end(writer);
    Vector3 copy{7, 8, 9};
    for (const std::string_view name : {"x", "z"}) {
        const auto only_that = [&](const reflgen::Field& field) { return field.name() == name; };
        const std::string message = value_of(writer.write(Vector3{1, 2, 3}, {.filter = only_that}));
        CHECK(message.size() == 6);
        value_of(reader.read_into(message, copy));
    }
    CHECK(copy == Vector3{1, 8, 3});
}

TEST_CASE("the two ends may have different types") {
    const auto writer = MessageWriter::of<before::Hero, before::Turret>();
    MessageReader reader = other_end(writer);
    before::Hero hero;
    hero.hp = 30;
    reflgen::Registry registry;
    registry.add(reflgen::type_of<after::Champion>());
    std::vector<reflgen::Error> warnings;
    const reflgen::Object object = value_of(reader.read_object(
        value_of(writer.write(hero)), {.warnings = &warnings, .registry = &registry}));
    CHECK(object.as<after::Champion>()->health == 30);
    CHECK(warnings.size() == 1);

    before::Turret turret;
    turret.degrees = 90;
    CHECK(value_of(reader.read<after::Turret>(value_of(writer.write(turret)))).turns == 0.25F);
}

TEST_CASE("a message's schema covers what its pointers can hold") {
    mod::World world;
    world.first = world.last = std::make_shared<Vector3>();
    world.parts.emplace_back(reflgen::make_ptr<mod::Magnet>()).as<mod::Magnet>()->watched =
        world.first;
    world.parts.push_back(
        loaded<reflgen::Ptr<game::Component>>(R"({"$typeName":"Gone","$context":1})").value);
    const auto writer = MessageWriter::of<mod::World>();
    const std::string message = value_of(writer.write(world));
    std::vector<reflgen::Error> warnings;
    MessageReader reader = other_end(writer);
    CHECK(write(value_of(reader.read<mod::World>(message, {.warnings = &warnings}))) ==
          write(world));

    for (std::size_t size = 0; size < message.size(); ++size) {
        const std::vector<char> cut(message.data(), message.data() + size);
        REQUIRE_FALSE(reader.read<mod::World>({cut.data(), size}, {.warnings = &warnings}));
    }

    const reflgen::Registry empty;
    CHECK(
        error_of(MessageWriter({&reflgen::type_of<mod::World>()}, &empty).write(world)).message() ==
        "parts[0]: mod::Magnet is not in this MessageWriter's schema; make one that has it, and "
        "send the other end that schema");
    CHECK(error_of(writer.write(game::Tree())).code() == reflgen::ErrorCode::UnknownType);
}

TEST_CASE("a schema that is damaged is refused") {
    std::string schema = MessageWriter::of<Vector3>().schema();
    schema.back() ^= 1;
    CHECK(error_of(MessageReader::from_schema(schema)).code() == reflgen::ErrorCode::Damaged);
}

TEST_CASE("messages hold Transient fields only if both ends ask for them") {
    using reflgen::binary::TransientFields;
    using Accounts = std::vector<game::Account>;
    const Accounts sent{{.m_id = 1, .m_cached = 2, .m_score = 3}};
    const auto received = [&](TransientFields written, TransientFields read,
                              const reflgen::FieldFilter& filter) {
        const MessageWriter writer({&reflgen::type_of<Accounts>()}, nullptr, written);
        std::vector<reflgen::Error> warnings;
        const Accounts got =
            value_of(value_of(MessageReader::from_schema(writer.schema(), read))
                         .read<Accounts>(value_of(writer.write(sent, {.filter = filter})),
                                         {.warnings = &warnings}));
        return std::tuple(got.at(0).m_cached, got.at(0).m_score, warnings.size());
    };
    const auto no_score = [](const reflgen::Field& field) { return field.name() != "score"; };
    using enum TransientFields;
    CHECK(received(Included, Included, {}) == std::tuple(2, 3, 0U));
    CHECK(received(Included, Included, no_score) == std::tuple(2, 0, 0U));
    CHECK(received(Included, Skipped, {}) == std::tuple(7, 3, 1U));
    CHECK(received(Skipped, Included, {}) == std::tuple(7, 3, 0U));
}

TEST_CASE("Transient fields arrive in a class that is migrated") {
    constexpr auto included = reflgen::binary::TransientFields::Included;
    const MessageWriter writer({&reflgen::type_of<graph::OlderTimer>()}, nullptr, included);
    MessageReader reader = value_of(MessageReader::from_schema(writer.schema(), included));
    CHECK(value_of(reader.read<graph::Timer>(value_of(writer.write(graph::OlderTimer{{}, 7}))))
              .ticks == 7);
}
