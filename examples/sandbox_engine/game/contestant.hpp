#pragma once

#include "flow/actors/controller.hpp"
#include "flow/rules/game_status.hpp"

namespace sandbox {

/// What everyone knows of one who takes part.
CLASS(Contestant, Fields) : public PlayerState {
    REFLECTION_BODY(Contestant);

public:
    META(net.Replicated) unsigned m_colour = 0;
    META(net.Replicated) unsigned m_wins = 0;
    META(net.Replicated) bool m_is_ready = false;

    /// Each machine paints the pawn, so only the colour's number is sent.
    META(Enable) void tick() const;
    [[nodiscard]] StatusRow row(std::string value) const;
};

/// It lies beside a Contestant, unless that is a bot.
CLASS(ContestantController, Fields) : public PlayerController {
    REFLECTION_BODY(ContestantController);

public:
    META(Enable, net.Server) void get_ready();
    META(Enable, net.Client) void show_notice(const std::string& text, float seconds);

    void control(float seconds) override;
    [[nodiscard]] std::string notice() const { return m_notice_seconds > 0 ? m_notice : ""; }

private:
    std::string m_notice;
    float m_notice_seconds = 0;
};

/// In the order that they joined, and then the bots.
std::vector<Contestant*> contestants(World& world);

} // namespace sandbox
