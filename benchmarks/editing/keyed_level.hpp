#pragma once

#include <reflgen/annotations.hpp>

#include <string>
#include <vector>

namespace bench::keyed {

STRUCT(Point) {
    float x = 0;
    float y = 0;
    float z = 0;
};

STRUCT(Actor) {
    META(Key) std::string name;
    std::string mesh;
    Point position;
    Point scale;
    int health = 0;
    std::vector<std::string> tags;
};

STRUCT(Level) {
    std::vector<Actor> actors;
};

} // namespace bench::keyed
