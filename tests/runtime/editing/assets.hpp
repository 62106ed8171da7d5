#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/value.hpp>

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace assets {

STRUCT(Vec, AsArray) {
    float x = 0;
    float y = 0;
};
STRUCT(Part) {};
STRUCT(Light) : Part {
    float range = 5;
    bool is_on = true;
};
STRUCT(Body) : Part {
    int mass = 1;
};
STRUCT(Paint) {
    std::string colour;
};
STRUCT(Stats) {
    int hp = 10;
    int speed = 1;
};

STRUCT(Thing) {
    META(Key) std::string name;
    Vec at;
    Stats stats;
    std::optional<Stats> boost;
    META(KeyByType, OmitEmpty) std::vector<reflgen::Ptr<Part>> parts;
    META(OmitEmpty) std::shared_ptr<Paint> paint;
};

STRUCT(Level) {
    META(Alias:"name") std::string title;
    float gravity = 9.8F;
    std::vector<int> waves;
    std::set<std::string> tags;
    Stats player;
    std::map<std::string, Stats> kinds;
    std::vector<Thing> things;
};

STRUCT(Ranking) {
    std::vector<Stats> entries;

    META(AfterLoad) void sort() { std::ranges::sort(entries, {}, &Stats::hp); }
};

STRUCT(OldDoor, Version : 1) {
    int width_cm = 100;
    int height = 2;
    int colour = 0;
};

STRUCT(Door, Version : 2) {
    double width = 1;
    META(Alias:"height") int tall = 2;

    META(Migrate) static void migrate(reflgen::Value& data, unsigned /*version*/) {
        if (const reflgen::Value* old = data.find("width_cm")) {
            data.set("width", old->as_double().value_or(0) / 100);
            data.erase("width_cm");
        }
    }
};

} // namespace assets
