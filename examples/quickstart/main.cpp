#include "player.h"
#include <iostream>
#include <reflgen/json.hpp>

int main() {
    auto player = reflgen::json::read<Player>(R"({"name": "Ada", "hp": 70})");
    if (!player) {
        std::cerr << player.error().message() << '\n';
        return 1;
    }
    player->items.emplace_back("torch");
    std::cout << *reflgen::json::write(*player) << '\n';
}
