#pragma once

#include <reflgen/annotations.hpp>

namespace sandbox {

class World;

namespace saved {

/// What a system keeps beside the components, such as the speeds of bodies. A saved game has one of
/// each class that derives from this: reflection finds them.
CLASS(SystemState, Fields) {
    REFLECTION_BODY(SystemState);

public:
    virtual ~SystemState() = default;

    virtual void capture(World& world) = 0;
    /// Each object is there, and has run postLoadResource. Any Entity may be one that is not alive.
    virtual void restore(World& world) const = 0;
    /// For one that needs what the others restore.
    [[nodiscard]] virtual bool is_restored_last() const { return false; }
};

} // namespace saved
} // namespace sandbox
