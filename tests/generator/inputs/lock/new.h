#include <reflgen/annotations.hpp>

namespace game {
enum class Team { Red, Azure };
enum class META() Layer { World = 1, Ui = 2 };
enum class META() Id : unsigned short {};
enum class Size { Small, Medium, Large };

STRUCT(Champion) { int level; };
STRUCT(Camera, Version:1) { float angle; };
STRUCT(Save, Version:2) {};

STRUCT(Player) {
    float health;
    int score;
    char name[8];
    Team team;
    Size size : 2;
    META(Required) double mana;
};
}
