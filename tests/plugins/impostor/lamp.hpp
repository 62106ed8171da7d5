#pragma once

#include <reflgen/annotations.hpp>

namespace mod {

STRUCT(Lamp, Name : "engine::Light") {
    int watts = 60;
};

} // namespace mod
