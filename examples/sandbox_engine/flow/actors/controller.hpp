#pragma once

#include "flow/actors/pawn.hpp"

#include <optional>

namespace sandbox {

/// What everyone knows of a player, or of a bot that takes part. It lies beside the controller.
CLASS(PlayerState, Fields, game.Spawned) : public Actor {
    REFLECTION_BODY(PlayerState);

public:
    META(net.Replicated) PlayerId m_id = 0;
    META(net.Replicated) std::string m_name;
    META(net.Replicated) int m_score = 0;
    META(net.Replicated) bool m_is_bot = false;
};

/// The will behind a pawn.
CLASS(Controller, Fields, game.Spawned) : public Actor {
    REFLECTION_BODY(Controller);

public:
    /// On the server. It takes the object from its controller, and makes a Pawn of one that is
    /// none: a Character, if it has a motor.
    void possess(GameObject pawn);
    void unpossess();
    /// Tests false if it has none.
    [[nodiscard]] GameObject pawn() const { return {world(), m_pawn}; }
    /// 0 if it has no PlayerState.
    [[nodiscard]] PlayerId player() const;

    /// Each tick before the objects'.
    virtual void control(float seconds);
    void post_load() override { mark_pawn(); }
    void end_play() override { unpossess(); }

protected:
    virtual ControlInput decide(float seconds) = 0;

    Entity m_pawn;

private:
    /// A pawn does not save who possesses it, since a level may hold it.
    void mark_pawn() const;
};

/// Follows the keys and the mouse: this machine's, or those of its player's client.
CLASS(PlayerController, Fields) : public Controller {
    REFLECTION_BODY(PlayerController);

public:
    /// Whether its player sits at this machine.
    bool m_is_local = false;

    META(Enable, net.Server) void steer(const ControlInput& input);
    /// Shows its player a line of text.
    META(Enable, net.Client) virtual void tell(const std::string& text);

    void control(float seconds) override;

protected:
    ControlInput decide(float seconds) override;

private:
    [[nodiscard]] ControlInput read_devices() const;
    void control_from_client();

    ControlInput m_input;
    /// So that a tap is not lost between two ticks.
    bool m_has_jumped = false;
    /// On a client: the way that its pawn faced in the last tick.
    std::optional<float> m_facing;
};

/// Walks straight to where it is sent, and jumps when it gets no nearer.
CLASS(AIController, Fields) : public Controller {
    REFLECTION_BODY(AIController);

public:
    /// It is emptied on arrival.
    std::optional<Vector3> m_goal;
    /// How near is there, in metres over the ground.
    float m_reach = 0.3F;
    /// The pawn whose `ai_controller` it is, if any.
    Entity m_spawned_by;

protected:
    ControlInput decide(float seconds) override;

private:
    Vector3 m_last_position;
    float m_seconds_held_up = 0;
};

/// The player whose controller or pawn this is, or 0.
PlayerId owner_of(GameObject object);

/// Sorted by id, which is the order that they joined in.
std::vector<PlayerState*> player_states(World& world);

/// Lets each controller steer its pawn.
void add_control_module(World& world);

} // namespace sandbox
