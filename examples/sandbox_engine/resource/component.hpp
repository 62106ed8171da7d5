#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/value.hpp>

namespace sandbox {

/// The base of everything that an object is made of. Like all that a level holds, it keeps the keys
/// that it does not know, so that a save loses nothing.
STRUCT(Component) {
    REFLECTION_BODY(Component);
    reflgen::Extra m_extra{};
};

} // namespace sandbox
