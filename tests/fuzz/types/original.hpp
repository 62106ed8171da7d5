// What the seeds are written from. changed.hpp has a later shape of these types.
#pragma once

#include "types/classes.hpp"
#include "types/engine_users.hpp"
#include "types/node.hpp"
#include "types/scene.hpp"
#include "types/shapes.hpp"
#include "types/standard.hpp"
#include "words/built.hpp"
#include "words/spelled.hpp"
#include "words/unions.hpp"

#include <reflgen/object.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/result.hpp>
#include <reflgen/value.hpp>

#include <bitset>
#include <chrono>

namespace original {

enum class Mood : std::uint8_t { Calm, Angry, Bored };

STRUCT(Part) {
    std::uint16_t weight = 0;
    reflgen::Extra extra;
};

STRUCT(Wheel, Version : 1) : Part {
    float radians = 0;

    META(Migrate) static reflgen::Result<void> from_degrees(reflgen::Value& data,
                                                            unsigned version) {
        const reflgen::Value* degrees = data.find("degrees");
        if (version != 0 || degrees == nullptr || !degrees->as_double()) {
            return reflgen::Error("a wheel had its degrees");
        }
        data.set("radians", degrees->as_double().value_or(0) / 57.29578);
        data.erase("degrees");
        return {};
    }
};

STRUCT(Engine) : Part {
    std::int32_t power = 0;
    std::vector<game::Vector3> pistons;
    std::shared_ptr<fuzz::Node> wiring;
    std::vector<reflgen::Ptr<Part>> parts;
};

/// The changed types have nothing like it.
STRUCT(Horn) : Part {
    std::string tune;
    std::shared_ptr<fuzz::Node> wiring;
};

STRUCT(Cable) : Part {
    META(Link) Part* to = nullptr;
    std::vector<Cable> strands;
    std::optional<Wheel> reel;
    std::shared_ptr<Horn> horn;
};

STRUCT(Worded, OmitEmpty) {
    std::optional<unions::Drawing> drawing;
    std::optional<unions::Event> event;
    std::optional<unions::Loose> loose;
    std::vector<reflgen::Ptr<unions::Layer>> layers;
    std::optional<unions::Shared> shared;
    std::unique_ptr<built::Hall> hall;
    std::vector<spelled::Vec> points;
    std::optional<spelled::Pin> pin;
    std::optional<spelled::Numbers> numbers;
    std::optional<spelled::Settings> settings;
    std::vector<std::tuple<std::chrono::sys_time<std::chrono::microseconds>, std::bitset<9>,
                           std::u16string>>
        texts;
    std::optional<reflgen::Value> extras;
};

STRUCT(Scene) {
    std::int32_t score = 0;
    std::vector<Mood> moods;
    std::optional<std::string> title;
    std::vector<float> heights;
    std::map<std::int16_t, Wheel> spares;
    std::vector<std::variant<bool, std::string, Wheel>> choices;
    std::vector<reflgen::Ptr<Part>> parts;
    std::weak_ptr<fuzz::Node> selected;
    std::vector<std::shared_ptr<fuzz::Node>> nodes;
    std::vector<Cable> cables;

    // Behind pointers, so that an input which leaves them out is small and quick.
    std::unique_ptr<game::Standard> standard;
    std::unique_ptr<game::Tree> tree;
    std::unique_ptr<game::Drawing> drawing;
    std::unique_ptr<game::Entity> entity;
    std::unique_ptr<game::Keeper> keeper;
    std::unique_ptr<game::Account> account;
    std::unique_ptr<game::Packed> packed;
    std::unique_ptr<game::Bottom> bottom;
    std::unique_ptr<game::HookedHeir> hooked;
    std::unique_ptr<game::Sprite> sprite;
    std::unique_ptr<game::Material> material;
    std::unique_ptr<Worded> worded;
    reflgen::Extra extra;
};

/// Read only with a registry of our own: an Object could else hold any type, and any cycle.
STRUCT(World) : Scene {
    reflgen::Object anything;
};

} // namespace original
