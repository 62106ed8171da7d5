#pragma once

#include <reflgen/annotations.hpp>

namespace sandbox {

/// A rotation. The default turns nothing.
STRUCT(Quaternion) {
    float w = 1;
    float x = 0;
    float y = 0;
    float z = 0;
};

} // namespace sandbox
