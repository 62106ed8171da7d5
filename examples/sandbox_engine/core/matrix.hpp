#pragma once

#include <reflgen/annotations.hpp>

namespace sandbox {

/// Row-major, for column vectors: the translation is v3, v7 and v11. The default is the identity.
STRUCT(Matrix4x4) {
    float v0 = 1;
    float v1 = 0;
    float v2 = 0;
    float v3 = 0;
    float v4 = 0;
    float v5 = 1;
    float v6 = 0;
    float v7 = 0;
    float v8 = 0;
    float v9 = 0;
    float v10 = 1;
    float v11 = 0;
    float v12 = 0;
    float v13 = 0;
    float v14 = 0;
    float v15 = 1;
};

} // namespace sandbox
