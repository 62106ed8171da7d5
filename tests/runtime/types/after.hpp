// What became of the types in before.hpp, which another library holds.
#pragma once

#include "types/scene.hpp"

#include <memory>

namespace after {

enum class Mood : std::int32_t { Furious META(Alias : "Angry") = -1, Calm META(Fallback) = 9 };
enum class META(Flags) Access : std::uint16_t { Write = 1, Run = 2, Read = 256 };

STRUCT(Mortal) {
    std::int64_t age = 0;
};

STRUCT(Champion, Alias : "before::Hero") : Mortal {
    std::optional<int> rank;
    Access access = Access::Run;
    Mood mood = Mood::Calm;
    int mana = 50;
    double speed = 0;
    META(Alias : "hp") std::uint8_t health = 0;
};

CLASS(Turret, Version : 2, Alias : "before::Turret") {
    REFLECTION_BODY(Turret);

public:
    float turns = 0;
    std::string label;
    std::shared_ptr<int> ammo;
    std::vector<Turret> helpers;

private:
    META(Migrate) static reflgen::Result<void> migrate(reflgen::Value& data, unsigned version) {
        const std::string key = version == 0 ? "degrees" : "quarters";
        if (const reflgen::Value* angle = data.find(key)) {
            const double old = angle->as_double().value_or(-1);
            if (old < 0) {
                return reflgen::Error("the angle is negative");
            }
            data.set("turns", old / (version == 0 ? 360 : 4));
            data.erase(key);
        }
        return {};
    }
};

STRUCT(Cannon, Version : 1, Alias : "before::Cannon") : Turret {
    int range = 0;

    /// The context's int is the new unit.
    META(Migrate) static void migrate(reflgen::Value& data, int /*version*/,
                                      const reflgen::Context& context) {
        const int* unit = context.find<const int>();
        if (const reflgen::Value* range = data.find("range"); range != nullptr && unit != nullptr) {
            data.set("range", range->as_int().value_or(0) * *unit);
        }
    }
};

STRUCT(Camp, Alias : "before::Camp") {
    std::string name;
    game::Vector3 fire;
    game::Named tent;
};

STRUCT(Gauge, Alias : "before::Gauge") {
    unsigned level : 3 = 0;
    char label[4]{};
};

} // namespace after

namespace mod {

/// As if from a plug-in: tests read it with a registry that lacks it.
STRUCT(Magnet) : game::Component {
    std::shared_ptr<game::Vector3> target;
    std::weak_ptr<game::Vector3> watched;
    std::string note;
};

STRUCT(World, Alias : "before::World") {
    std::shared_ptr<game::Vector3> first;
    std::vector<reflgen::Ptr<game::Component>> parts;
    std::shared_ptr<game::Vector3> last;
};

STRUCT(Owner) {
    std::vector<reflgen::Ptr<game::Component>> parts;
};

STRUCT(Leash) : game::Component {
    std::weak_ptr<Owner> owner;
};

} // namespace mod
