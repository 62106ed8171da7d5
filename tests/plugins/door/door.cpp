#include "door/door.hpp"

#include <reflgen/type.hpp>

PLUGIN_ENTRY void populate(engine::Level* level) {
    level->components.emplace_back(reflgen::make_ptr<engine::Light>());
    level->components.emplace_back(reflgen::make_ptr<mod::Door>());
}

PLUGIN_ENTRY const reflgen::Type* light_type() { return &reflgen::type_of<engine::Light>(); }

PLUGIN_ENTRY const reflgen::Type* health_type() { return &reflgen::type_of<common::Health>(); }
