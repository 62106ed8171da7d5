#pragma once

#include "flow/actors/controller.hpp"

namespace sandbox {

/// A bot that goes for the nearest coin that it can walk straight to.
CLASS(Rival, Fields) : public AIController {
    REFLECTION_BODY(Rival);

protected:
    ControlInput decide(float seconds) override;

private:
    [[nodiscard]] std::optional<Vector3> choose_goal();

    float m_seconds_to_think = 0;
    std::size_t m_detours = 0;
};

} // namespace sandbox
