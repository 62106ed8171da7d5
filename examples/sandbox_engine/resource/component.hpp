#pragma once

#include <reflgen/annotations.hpp>

namespace sandbox {

/// The base of everything that an object is made of.
STRUCT(Component) {
    REFLECTION_BODY(Component);
};

} // namespace sandbox
