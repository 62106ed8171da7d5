#include "common/health.hpp"
#include "engine/level.hpp"
#include "library.hpp"
#include "support/formats.hpp"
#include "support/scratch_folder.hpp"

#include <algorithm>
#include <atomic>
#include <optional>
#include <thread>

using namespace support;
using engine::Level;
using reflgen::find_type;
using reflgen::Registry;
using reflgen::type_of;

namespace {

constexpr std::string_view lit_level =
    R"({"components":[{"$typeName":"engine::Light","$context":{"is_on":true,"lumens":5}}]})";
constexpr std::string_view door_level =
    R"({"components":[{"$typeName":"mod::Door","$context":{"is_on":false,"width":3,)"
    R"("hinge":"Left","keys":{"red":2},"health":{"points":7}}}]})";

Texts names_of(const std::vector<const reflgen::Type*>& types) {
    Texts names(types.size());
    std::ranges::transform(types, names.begin(), &reflgen::Type::name);
    return names;
}

/// Makes no assertion, since Catch's are for one thread.
bool lasting_types_work() {
    const auto level = reflgen::json::read<Level>(lit_level, {.strict = true});
    if (!level) {
        return false;
    }
    const auto text = reflgen::json::write(*level);
    const auto bytes = reflgen::binary::write(*level);
    const auto copy = bytes ? reflgen::binary::read<Level>(*bytes) : bytes.error();
    const auto twin = reflgen::clone(*level);
    const reflgen::Type* health = find_type("Health");
    return text && *text == lit_level && copy && twin && reflgen::equal(*twin, *copy) &&
           find_type("engine::Light") == &type_of<engine::Light>() && health != nullptr &&
           health->create() && !type_of<engine::Component>().descendants().empty() &&
           Registry::global().conflicts().empty();
}

} // namespace

TEST_CASE("a linked library's types are there, although the host names nothing in it") {
    CHECK(find_type("unnamed::Key") != nullptr);
    CHECK(find_type("unnamed::Lock") != nullptr);
}

TEST_CASE("a plug-in's types come and go with it, and it is really unmapped") {
    const char* file = GENERATE(as<const char*>{}, DOOR_PLUGIN, VISIBLE_DOOR_PLUGIN);
    CAPTURE(file);
    const Texts before = names_of(Registry::global().types());
    for (int round = 0; round < 3; ++round) {
        {
            const Library plugin(file);
            REQUIRE(Library::is_mapped(file));
            REQUIRE(find_type("Door") != nullptr);
            CHECK(names_of(type_of<engine::Component>().descendants()) ==
                  Texts{"engine::Light", "mod::Door"});
            CHECK(rewrite<Level>(door_level) == door_level);
        }
        REQUIRE_FALSE(Library::is_mapped(file));
        CHECK(find_type("Door") == nullptr);
        CHECK(names_of(Registry::global().types()) == before);
    }
}

TEST_CASE("objects and types cross between the host, the engine and a plug-in") {
    const ScratchFolder folder;
    const Library plugin(DOOR_PLUGIN);
    CHECK(plugin.function<const reflgen::Type*()>("light_type")() == &type_of<engine::Light>());

    Level level;
    plugin.function<void(Level*)>("populate")(&level);
    value_of(reflgen::json::save(folder / "level.json", level));
    const auto again = value_of(reflgen::json::load<Level>(folder / "level.json"));
    REQUIRE(reflgen::equal(again, level));
    CHECK(again.components.at(0).as<engine::Light>()->describe() == "light of 800");
    CHECK(again.components.at(1).as<engine::Light>() == nullptr);
    CHECK(again.components.at(1).type() == find_type("mod::Door"));
}

TEST_CASE("an engine's object that a plug-in made outlives the plug-in") {
    Level level;
    {
        const Library plugin(DOOR_PLUGIN);
        plugin.function<void(Level*)>("populate")(&level);
        level.components.pop_back();
    }
    CHECK(read<Level>(write(level)).components.at(0)->describe() == "light of 800");
}

TEST_CASE("a level keeps a missing plug-in's component, which is typed once that is back") {
    const auto without = read_with_warnings<Level>(door_level);
    CHECK(without.warnings.size() == 1);
    CHECK_FALSE(without.value.components.at(0));
    CHECK(without.value.components.at(0).unknown() != nullptr);
    {
        const Library plugin(DOOR_PLUGIN);
        CHECK(read<Level>(write(without.value)).components.at(0)->describe() == "door");
    }
    CHECK(write(without.value) == door_level);
    CHECK(read_with_warnings<Level>(door_level).warnings == without.warnings);
}

TEST_CASE("binary plans follow a plug-in as it comes and goes") {
    std::string bytes;
    {
        const Library plugin(DOOR_PLUGIN);
        bytes = value_of(reflgen::binary::write(read<Level>(door_level)));
    }
    for (int round = 0; round < 2; ++round) {
        CHECK(write(loaded<Level>(bytes).value) == door_level);
        CHECK(loaded<Level>(bytes).warnings.size() == 1);
        const Library plugin(DOOR_PLUGIN);
        CHECK(loaded<Level>(bytes).value.components.at(0)->describe() == "door");
    }
}

TEST_CASE("a plug-in that was rebuilt in place is read with its new layout") {
    const ScratchFolder folder;
    const auto file = folder / std::filesystem::path(DOOR_PLUGIN).filename();
    const auto install = [&](const char* build) -> const std::filesystem::path& {
        std::filesystem::remove(file);
        std::filesystem::copy_file(build, file);
        return file;
    };
    for (int round = 0; round < 3; ++round) {
        {
            const Library plugin(install(DOOR_PLUGIN));
            CHECK(rewrite<Level>(door_level) == door_level);
        }
        const Library plugin(install(REBUILT_DOOR_PLUGIN));
        const auto level = read_with_warnings<Level>(door_level);
        CHECK(level.warnings.size() == 2);
        CHECK(level.value.components.at(0)->describe() == "oak door");
        CHECK(value_of(value_of(reflgen::Ref{level.value}.at("components[0].hinge")).get<int>()) ==
              2);
        CHECK(write(level.value).find(R"("label":"oak","hinge":"Left","width":3)") !=
              std::string::npos);
    }
}

TEST_CASE("a registry of the user's drops the types of a plug-in that is unloaded") {
    Registry registry;
    registry.add(type_of<engine::Light>());
    {
        const Library plugin(DOOR_PLUGIN);
        registry.add(*find_type("mod::Door"));
        CHECK(try_read<Level>(door_level, {.strict = true, .registry = &registry}));
    }
    CHECK(names_of(registry.types()) == Texts{"engine::Light"});
    const Library plugin(DOOR_PLUGIN);
    CHECK_FALSE(try_read<Level>(door_level, {.strict = true, .registry = &registry}));
}

TEST_CASE("a static library in both the host and a plug-in is one type, and stays") {
    {
        const Library plugin(GENERATE(as<const char*>{}, DOOR_PLUGIN, VISIBLE_DOOR_PLUGIN));
        CHECK(*plugin.function<const reflgen::Type*()>("health_type")() ==
              type_of<common::Health>());
        CHECK(Registry::global().conflicts().empty());
    }
    CHECK(find_type("common::Health") == &type_of<common::Health>());
    CHECK(rewrite<common::Health>(R"({"points":7})") == R"({"points":7})");
}

TEST_CASE("a type that takes another's name is a conflict until it is unloaded") {
    {
        const Library plugin(IMPOSTOR_PLUGIN);
        const std::vector<reflgen::Error> conflicts = Registry::global().conflicts();
        REQUIRE(conflicts.size() == 1);
        CHECK(conflicts[0].code() == reflgen::ErrorCode::Conflict);
        CHECK(conflicts[0].message() == R"(the name "engine::Light" is claimed by engine::Light )"
                                        "and mod::Lamp; it stays with the first");
        CHECK(find_type("engine::Light") == &type_of<engine::Light>());
    }
    CHECK(Registry::global().conflicts().empty());
}

TEST_CASE("of two definitions of one type, the second gets the name when the first goes") {
    std::optional<Library> first(std::in_place, DOOR_PLUGIN);
    const Library second(REBUILT_DOOR_PLUGIN);
    CHECK(Registry::global().conflicts().size() == 4); // Door, Hinge, Tool and Crate
    CHECK(find_type("mod::Door")->find_field("label") == nullptr);
    first.reset();
    CHECK(Registry::global().conflicts().empty());
    CHECK(find_type("mod::Door")->find_field("label") != nullptr);
}

TEST_CASE("other threads use other types while plug-ins come and go") {
    std::atomic<bool> is_done = false;
    std::atomic<int> uses = 0;
    std::atomic<int> failures = 0;
    const auto use = [&] {
        for (; !is_done; ++uses) {
            failures += lasting_types_work() ? 0 : 1;
        }
    };
    std::thread one(use);
    std::thread other(use);
    for (int round = 0; round < 200 || uses < 2000; ++round) {
        const Library plugin(round % 2 == 0 ? DOOR_PLUGIN : REBUILT_DOOR_PLUGIN);
        CHECK(read_with_warnings<Level>(door_level).value.components.at(0).type() != nullptr);
    }
    is_done = true;
    one.join();
    other.join();
    CHECK(failures == 0);
}
