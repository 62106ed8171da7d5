#pragma once
#include <reflgen/annotations.hpp>
#include <reflgen/entt.hpp>
#include <string>

namespace game {

/// Names a file. In a scene it is an array of one, such as ["meshes/guard.obj"].
STRUCT(Asset, AsArray) {
    std::string path;
};

STRUCT(Name) {
    std::string text;
};

STRUCT(Position) {
    float x = 0;
    float y = 0;
};

STRUCT(Model) {
    Asset mesh;
    Asset texture;
};

STRUCT(Health, All) {
    int points = 10;

    void hurt(int amount) { points -= amount; }
};

STRUCT(CarriedBy) {
    entt::entity owner = entt::null;
};

} // namespace game
