#pragma once

#include "editor/document/document.hpp"
#include "flow/game_instance.hpp"

namespace sandbox {

/// A GameInstance of its own, which begins in a copy of the edited world. To stop it, destroy it.
class PlaySession {
public:
    /// The document must outlive it, and not change meanwhile.
    static reflgen::Result<std::unique_ptr<PlaySession>>
    start(Document& document, const WorldSetup& set_up, const Url& options);

    PlaySession(const PlaySession&) = delete;
    PlaySession& operator=(const PlaySession&) = delete;
    ~PlaySession();

    World& world() { return m_game->world(); }
    /// Each ends a world, and every GameObject of it.
    [[nodiscard]] unsigned travels() const { return m_travels; }
    /// Does nothing while it is paused, but for a step that was asked for.
    void tick(float seconds, const InputState& input);

    [[nodiscard]] bool is_paused() const { return m_is_paused; }
    void set_paused(bool is_paused) { m_is_paused = is_paused; }
    /// Pauses, after one more tick of 1/60 s.
    void step() { m_is_paused = m_wants_step = true; }

    // Each tests false for an object that the other world does not have.
    [[nodiscard]] GameObject copy_of(GameObject edited) const;
    [[nodiscard]] GameObject original_of(GameObject played) const;

private:
    PlaySession(World& edited, reflgen::Ptr<GameInstance> game)
        : m_edited(edited), m_game(std::move(game)) {}

    [[nodiscard]] std::optional<std::size_t> place_in_edited_level(GameObject played) const;

    World& m_edited;
    reflgen::Ptr<GameInstance> m_game;
    unsigned m_travels = 0;
    bool m_is_paused = false;
    bool m_wants_step = false;
};

} // namespace sandbox
