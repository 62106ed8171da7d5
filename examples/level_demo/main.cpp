// Loads a level, opens its doors, adds a torch and saves it.
#include "level.h"
#include <iostream>
#include <reflgen/json.hpp>

namespace {

void print(const game::Level& level) {
    for (const game::Entity& entity : level.entities) {
        std::cout << "  " << entity.name << ':';
        for (const auto& component : entity.components) {
            if (component) {
                std::cout << ' ' << component.type()->name();
            } else if (component.unknown() != nullptr) {
                std::cout << " (a type that this program lacks; its data is kept)";
            }
        }
        std::cout << '\n';
    }
}

void open_doors(game::Level& level) {
    for (const game::Entity& entity : level.entities) {
        for (const auto& component : entity.components) {
            if (auto* door = component.as<game::Door>()) {
                door->state = game::DoorState::Open;
                std::cout << "Opened the door of " << entity.name << '\n';
            }
        }
    }
}

void add_torch(game::Level& level) {
    game::Entity& torch = level.entities.emplace_back();
    torch.name = "Torch";
    torch.components.emplace_back(reflgen::make_ptr<game::Light>());
    std::cout << "Added a torch\n";
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: level_demo IN.json OUT.json\n";
        return 2;
    }
    auto level = reflgen::json::load<game::Level>(argv[1]);
    if (!level) {
        std::cerr << level.error().message() << '\n';
        return 1;
    }
    std::cout << "Loaded " << argv[1] << '\n';
    print(*level);

    open_doors(*level);
    add_torch(*level);

    if (const auto saved = reflgen::json::save(argv[2], *level); !saved) {
        std::cerr << saved.error().message() << '\n';
        return 1;
    }
    std::cout << "Saved " << argv[2] << '\n';
}
