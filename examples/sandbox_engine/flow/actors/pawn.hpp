#pragma once

#include "flow/actors/actor.hpp"
#include "flow/actors/player.hpp"

namespace sandbox {

/// What a controller wants of its pawn.
STRUCT(ControlInput) {
    /// In the world, and at most 1 long.
    Vector3 m_direction;
    /// Where it looks, in degrees to the left of -Y.
    float m_heading = 0;
    bool m_sprints = false;
    bool m_jumps = false;
};

/// What a controller can possess. This one flies, through walls too.
CLASS(Pawn, Fields) : public Actor {
    REFLECTION_BODY(Pawn);

public:
    /// The class of the AIController that possesses it when play begins. Empty for none.
    std::string m_ai_controller;
    /// In metres a second. A Character has its motor's instead.
    META(Min:0) float m_fly_speed = 4;
    // Who possesses it. The controller sets these two.
    META(Transient, ReadOnly, net.Replicated) PlayerId m_player = 0;
    META(Transient, ReadOnly) Entity m_controller;

    void begin_play() override;
    /// The AIController that it spawned goes with it.
    void end_play() override;
    /// Each tick while it is possessed, on the server, and once with no input when it is left.
    virtual void obey(const ControlInput& input, float seconds);
};

/// A pawn that walks, with the object's MotorComponent.
CLASS(Character, Fields) : public Pawn {
    REFLECTION_BODY(Character);

public:
    void obey(const ControlInput& input, float seconds) override;
};

/// Where players' pawns appear, facing as it does.
STRUCT(PlayerStart) : Component {};

} // namespace sandbox
