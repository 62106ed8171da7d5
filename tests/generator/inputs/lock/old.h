#include <reflgen/annotations.hpp>

namespace game {
enum class Team { Red, Blue, Green };
enum class META(Flags) Layer { World = 1, Ui = 2 };
enum class META() Id : unsigned {};
enum class Size { Small, Large };

STRUCT(Hero) { int level; };
STRUCT(Ghost) { bool visible; };
STRUCT(Camera) { float angle; };
STRUCT(Save, Version:3) {};

STRUCT(Player) {
    float hp;
    bool loot;
    long long score;
    char name[16];
    Team team;
    Size size : 2;
};
}
