// Types as an earlier release of a game had them. after.hpp has them as they are now.
#pragma once

#include "types/values.hpp"

#include <memory>

namespace before {

enum class Mood : std::uint8_t { Calm, Angry, Bored };
enum class META(Flags) Access : std::uint8_t { Read = 1, Write = 2 };

STRUCT(Hero) {
    int hp = 0;
    std::vector<std::string> loot;
    std::int16_t age = 0;
    float speed = 0;
    Mood mood = Mood::Calm;
    Access access = Access::Read;
    int rank = 0;
    reflgen::Extra extra;
};

STRUCT(Turret) {
    float degrees = 0;
    std::string label;
    std::shared_ptr<int> ammo;
    std::vector<Turret> helpers;
};

STRUCT(Cannon) : Turret {
    int range = 0;
};

STRUCT(Spot) {
    float x = 0;
    float y = 0;
};

STRUCT(Camp) {
    int name = 0;
    Spot fire{};
    Spot tent{};
};

STRUCT(Gauge) {
    int level = 0;
    std::string label;
};

STRUCT(World, Alias : "mod::World") {
    std::shared_ptr<game::Vector3> last;
    reflgen::Extra extra;
};

} // namespace before
