#pragma once

#include <reflgen/annotations.hpp>

namespace game {
STRUCT(Late) {
    int late = 5;
};
} // namespace game
