#pragma once
#include <reflgen/annotations.hpp>

namespace game {
STRUCT(Item, Name:"Thing") { virtual ~Item() = default; };
}
STRUCT(value) {};
STRUCT(UsesValue) { value held; };
