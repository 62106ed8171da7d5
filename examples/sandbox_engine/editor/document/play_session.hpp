#pragma once

#include "editor/document/document.hpp"
#include "flow/game_instance.hpp"

namespace sandbox {

/// A GameInstance of its own, which begins in a copy of the edited world. To stop it, destroy it.
class PlaySession {
public:
    static reflgen::Result<std::unique_ptr<PlaySession>>
    start(Document& document, const WorldSetup& set_up, const Url& options);

    PlaySession(const PlaySession&) = delete;
    PlaySession& operator=(const PlaySession&) = delete;
    ~PlaySession();

    World& world() { return m_game->world(); }
    /// Does nothing while it is paused, but for a step that was asked for.
    void tick(float seconds, const InputState& input);

    [[nodiscard]] bool is_paused() const { return m_is_paused; }
    void set_paused(bool is_paused) { m_is_paused = is_paused; }
    /// Pauses, after one more tick of 1/60 s.
    void step() { m_is_paused = m_wants_step = true; }

    [[nodiscard]] bool has_quit() const { return m_game->outcome().has_value(); }

private:
    explicit PlaySession(reflgen::Ptr<GameInstance> game) : m_game(std::move(game)) {}

    reflgen::Ptr<GameInstance> m_game;
    bool m_is_paused = false;
    bool m_wants_step = false;
};

} // namespace sandbox
