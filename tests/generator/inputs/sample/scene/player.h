#pragma once
#include "../math.h"

#include <reflgen/ptr.hpp>
#include <reflgen/value.hpp>

#include <optional>
#include <string>
#include <vector>

namespace game {

enum Team { Red = 1, Blue };
struct Item;

STRUCT(Actor) {
    virtual ~Actor() = default;
    Vector3 m_position;
};

/// Doc comments reach the "inspector".
CLASS(Player, Fields, Alias:"Hero", Version:2) : public Actor {
    REFLECTION_BODY(Player);

    STRUCT(Slot) { int count = 0; };

public:
    META(Min:0, Max:100, Tooltip:"Hit points") int m_health = 100;
    META(Disable) void* m_cache = nullptr;
    Team m_team = Red;

private:
    META(Migrate) static void upgrade(reflgen::Value& data, short version);

    std::optional<std::string> m_title;
    std::vector<Slot> m_slots;
    reflgen::Ptr<Item> m_held;
};

STRUCT(Item) { Layer layer = Layer::World; };

} // namespace game
