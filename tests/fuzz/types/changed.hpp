// The types of original.hpp after many changes, all of which old data survives.
#pragma once

#include "types/node.hpp"
#include "types/values.hpp"

#include <reflgen/object.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/value.hpp>

#include <deque>
#include <map>
#include <set>
#include <variant>

namespace changed {

enum class META(Alias:"original::Mood") Mood : std::int32_t {
    Furious META(Alias:"Angry") = -1, Calm META(Fallback) = 5,
    };

STRUCT(Part, Alias : "original::Part") {
    META(Alias:"weight") double mass = 0;
};

STRUCT(Wheel, Alias : "original::Wheel", Version : 2) : Part {
    double turns = 0;
    reflgen::Extra extra;

    META(Migrate) static void to_turns(reflgen::Value& data, unsigned version) {
        const char* key = version == 0 ? "degrees" : "radians";
        if (const reflgen::Value* angle = data.find(key)) {
            data.set("turns", angle->as_double().value_or(0) / (version == 0 ? 360 : 6.283185));
            data.erase(key);
        }
    }
};

STRUCT(Piston, Alias : "game::Vector3") {
    double z = 0;
    float x = 0;
    bool is_worn = false;
};

STRUCT(Motor, Alias : "original::Engine") : Part {
    std::deque<reflgen::Ptr<Part>> parts;
    std::vector<Piston> pistons;
    std::optional<std::int8_t> power;
};

STRUCT(Scored) {
    std::int64_t score = 0;
};

STRUCT(World, Alias : "original::World") : Scored {
    std::vector<std::shared_ptr<fuzz::Node>> nodes;
    std::vector<reflgen::Ptr<Part>> parts;
    std::vector<std::variant<Wheel, int, std::string, bool>> choices;
    std::map<std::int64_t, std::unique_ptr<Wheel>> spares;
    std::deque<double> heights;
    std::string title;
    std::set<Mood> moods;
    std::uint8_t lives = 3;
    reflgen::Value drawing;
    std::optional<game::Tree> tree;
    reflgen::Object anything;
    reflgen::Extra extra;
};

} // namespace changed
