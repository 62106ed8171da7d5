#pragma once
#include <reflgen/annotations.hpp>
#include <string>
#include <vector>

enum class Team { Red, Blue };

STRUCT(Player) {
    std::string name;
    Team team = Team::Red;
    META(Alias:"hp") int health = 100;
    std::vector<std::string> items;
};
