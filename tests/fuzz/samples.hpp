#pragma once

#include <reflgen/value.hpp>

#include <cstdint>
#include <string_view>

namespace fuzz {

/// The data of an original::Scene that has something in every field.
const reflgen::Value& full_scene();

/// Only the fields that the text mentions, since a small scene is much quicker to fuzz with.
reflgen::Value scene_for(std::string_view text);

/// Some fields, chosen by the seed, as the data of an original::World.
reflgen::Value some_world(std::uint64_t seed);

} // namespace fuzz
