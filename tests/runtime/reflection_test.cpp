#include "support/json_checks.hpp"
#include "types/classes.gen.hpp"
#include "types/scene.hpp"
#include "types/standard.hpp"
#include "types/values.gen.hpp"

#include <thread>

using namespace support;
using reflgen::find_type;
using reflgen::type_of;

namespace {

Texts field_names(const reflgen::Type& type) {
    Texts names;
    for (const reflgen::Field& field : type.fields()) {
        names.emplace_back(field.name());
    }
    return names;
}

const bool was_registered_before_statics = find_type("game::Player") != nullptr;

} // namespace

TEST_CASE("a type is found by its full name, an alias or a unique short name") {
    const reflgen::Type* player = &type_of<game::Player>();
    CHECK(find_type("game::Player") == player);
    CHECK(find_type("Player") == player);
    CHECK(find_type("Hero") == player);
    CHECK(find_type("audio::Source") == &type_of<game::audio::Source>());
    CHECK(find_type("Source") == nullptr);
    CHECK(find_type("layer") == nullptr);
    CHECK(find_type("") == nullptr);
    CHECK(was_registered_before_statics);
    CHECK(reflgen::Registry::global().conflicts().empty());
}

TEST_CASE("types of one short name in different scopes are distinct") {
    CHECK(write(game::Config{}) == R"({"mode":"Hard"})");
    CHECK(write(game::net::Config{}) == R"({"mode":"Server"})");
    CHECK(type_of<game::Config>().find_field("mode")->type().name() == "game::Config::Mode");
    CHECK(find_type("game::net::Config::Mode") == &type_of<game::net::Config::Mode>());
}

TEST_CASE("the scanner sees what the compiler sees") {
    CHECK(field_names(type_of<game::Player>()) ==
          Texts{"id", "health", "speed", "cloud_slot", "secret"});
    CHECK(find_type("game::NeverCompiled") == nullptr);
    CHECK(field_names(type_of<game::Picky>()) == Texts{"in"});
}

TEST_CASE("private members are saved and loaded") {
    CHECK(read<game::Player>(R"({"secret":"x"})").secret() == "x");
}

TEST_CASE("doc comments and properties arrive unchanged") {
    const reflgen::Type& player = type_of<game::Player>();
    CHECK(player.doc() == "The one who plays.\n  Says \"hi\" \\ {{name}} 100%; ünïcödé?\?!");
    CHECK(player.property("ui.Icon") == "a,b\n\"c\"");

    const reflgen::Field& health = *player.find_field("health");
    CHECK(health.cpp_name() == "m_health");
    CHECK(health.doc() == "Hit points.");
    CHECK(health.property("Max") == "100");
    CHECK(health.property("ui.Tip") == "@{};#");
    CHECK(health.property("net.Replicated") == "");
    CHECK_FALSE(health.property("Required"));
    CHECK(player.find_field("m_speed")->doc() == "Metres a second.");
    CHECK(player.find_field("speed")->property("Max") == "0.5");
    CHECK(player.find_field("mana") == nullptr);
}

TEST_CASE("a type knows its bases and its parts") {
    const reflgen::Type& door = type_of<game::TrapDoor>();
    REQUIRE(door.bases().size() == 1);
    CHECK(door.bases()[0]->bases().size() == 2);
    CHECK(door.is_a(type_of<game::Component>()));
    CHECK_FALSE(type_of<game::Component>().is_a(door));
    CHECK(door.find_field("enabled")->owner() == type_of<game::Component>());
    CHECK(door.size() == sizeof(game::TrapDoor));

    const reflgen::Type& list = type_of<game::Entity>().find_field("components")->type();
    CHECK(list.name() == "list<ptr<game::Component>>");
    CHECK(list.kind() == reflgen::Kind::Sequence);
    CHECK(list.element()->kind() == reflgen::Kind::Pointer);
    CHECK(type_of<long long>().name() == "i64");
}

TEST_CASE("an object is made by name, and read and written through its Ref") {
    reflgen::Object made = value_of(find_type("game::Light")->create());
    value_of(reflgen::json::read_into(R"({"power":4})", made.ref()));
    CHECK(made.as<game::Light>()->power == 4);
    CHECK(made.ref().as<game::Component>()->enabled);
    CHECK(write(made.ref()) == R"({"enabled":true,"power":4})");
    CHECK(error_of(type_of<game::Abstract>().create()).code() == reflgen::ErrorCode::NotCreatable);
}

TEST_CASE("a view of a const value cannot be written through") {
    const game::Light light;
    const reflgen::Ref ref{light};
    CHECK(ref.as<game::Light>() == nullptr);
    CHECK(ref.as<const game::Light>() == &light);
    CHECK(error_of(reflgen::json::read_into("{}", ref)).code() == reflgen::ErrorCode::ReadOnly);
}

TEST_CASE("a type that cannot be moved can be read") {
    const auto pinned = reflgen::json::read<game::Pinned>(R"({"actors":[{"$typeName":"Hero"}]})");
    CHECK(pinned->actors[0].type()->name() == "game::Player");
}

TEST_CASE("the operator class has the same facts at compile time") {
    using Operator = reflgen::Operator<game::Player>;
    STATIC_REQUIRE(Operator::name == "game::Player");
    STATIC_REQUIRE(std::tuple_size_v<decltype(Operator::fields)> == 5);
    STATIC_REQUIRE(std::get<0>(Operator::fields).name == "id");
    STATIC_REQUIRE(std::get<1>(Operator::fields).property("Max") == "100");
    STATIC_REQUIRE(reflgen::Operator<game::Team>::enumerators[1].value == game::Team::Blue);

    game::Player player;
    player.*std::get<4>(Operator::fields).member = "set";
    CHECK(player.secret() == "set");
}

TEST_CASE("many threads read, write and look up at once") {
    const std::string text =
        R"({"$typeName":"game::water::Source","$context":{"enabled":true,"flow":3}})";
    std::vector<int> matches(4);
    std::vector<std::thread> threads;
    threads.reserve(matches.size());
    for (int& count : matches) {
        threads.emplace_back([&] {
            for (int round = 0; round < 200; ++round) {
                const auto read_back = reflgen::json::read<reflgen::Ptr<game::Component>>(text);
                count += *reflgen::json::write(*read_back) == text && find_type("Hero") != nullptr
                             ? 1
                             : 0;
            }
        });
    }
    for (std::thread& thread : threads) {
        thread.join();
    }
    CHECK(matches == std::vector<int>(4, 200));
}

TEST_CASE("a class can be created in the caller's memory") {
    alignas(game::Node) std::array<std::byte, sizeof(game::Node)> memory{};
    const reflgen::Type& type = reflgen::type_of<game::Node>();
    auto* node = value_of(type.create_at(memory.data())).as<game::Node>();
    CHECK(static_cast<void*>(node) == memory.data());
    const std::weak_ptr child = node->children.emplace_back(std::make_shared<game::Node>());
    type.destroy_at(node);
    CHECK(child.expired());
    CHECK(error_of(reflgen::type_of<int>().create_at(memory.data())).message() ==
          "i32 cannot be created in place: it is no annotated class");
}
