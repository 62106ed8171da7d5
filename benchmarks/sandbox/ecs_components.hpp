#pragma once

#include "core/vector.hpp"
#include "resource/component.hpp"

namespace bench {

STRUCT(Place) : sandbox::Component {
    sandbox::Vector3 position;
};

STRUCT(Motion) : sandbox::Component {
    sandbox::Vector3 velocity;
};

} // namespace bench
