// Space is right-handed, with +Z up. Lengths are in metres.
#pragma once

#include <reflgen/annotations.hpp>

namespace sandbox {

STRUCT(Vector2) {
    float x = 0;
    float y = 0;
};

STRUCT(Vector3) {
    float x = 0;
    float y = 0;
    float z = 0;
};

STRUCT(Vector4) {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 0;
};

} // namespace sandbox
