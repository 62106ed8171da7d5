// In a static library that both the host and the plug-ins link.
#pragma once

#include <reflgen/annotations.hpp>

namespace common {

STRUCT(Health) {
    int points = 100;
};

} // namespace common
