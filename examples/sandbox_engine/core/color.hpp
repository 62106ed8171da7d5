#pragma once

#include <reflgen/annotations.hpp>

namespace sandbox {

/// Linear, not sRGB.
STRUCT(Color) {
    float r = 0;
    float g = 0;
    float b = 0;
};

} // namespace sandbox
