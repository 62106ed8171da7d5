#pragma once
#include "engine.h"

#include <reflgen/object.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/value.hpp>

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace game {
struct Item;
enum class META(Flags) Layer : unsigned char { World = 1, Ui META(Alias:"Hud") = 2, Last = Ui };
enum Team { None META(Fallback) = -1, Red };

template <class T, int N> STRUCT(Ring) { T items[N]; };
using Samples META() = Ring<float, 2>;
using Delay = std::chrono::duration<int, std::milli>;

STRUCT(Player, Alias:"Hero", Version:2) : engine::Actor {
    void tick() override;
    META(Migrate) static void migrate(reflgen::Value& data, unsigned version);

    META(Required, Alias:"hp") int m_health;
    META(Transient) int cache;
    reflgen::Extra extra;
    unsigned lives : 3;
    Team team : 2;
    Layer layer;
    char code[8];
    Delay delay;
    Ring<short, 3> history;
    std::vector<std::byte> blob;
    std::multimap<int, std::optional<bool>> marks;
    std::variant<std::monostate, double> choice;
    std::unique_ptr<Item> held;
    std::weak_ptr<Player> friend_of;
    std::shared_ptr<engine::Texture> skin;
    reflgen::Ptr<engine::Actor> pet;
    reflgen::Object anything;
    engine::Vec2<float> position;
    engine::Vec2<int> cell;
    engine::Handle mesh;
    engine::Tag tag;
    engine::Corners corners;
    engine::Counted<int> counter;
};
} // namespace game
