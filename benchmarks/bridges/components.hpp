#pragma once

#include <reflgen/annotations.hpp>

#include <string>
#include <vector>

namespace bench::bridged {

STRUCT(Vec3) {
    float x = 0;
    float y = 0;
    float z = 0;
};

STRUCT(Item) {
    int count = 0;
};

STRUCT(Player) {
    int health = 0;
    float speed = 0;
    std::string name;
    Vec3 position;
    std::vector<Item> items;
};

} // namespace bench::bridged
