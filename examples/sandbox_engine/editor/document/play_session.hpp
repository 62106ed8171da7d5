#pragma once

#include "editor/document/document.hpp"

namespace sandbox {

/// A game that runs in a copy of the edited world. To stop it, destroy it.
class PlaySession {
public:
    /// The document must outlive it, and not change meanwhile.
    static reflgen::Result<std::unique_ptr<PlaySession>> start(Document& document,
                                                               const WorldSetup& set_up);

    World& world() { return m_world; }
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
    explicit PlaySession(World& edited) : m_edited(edited), m_world(edited.assets()) {}

    World& m_edited;
    World m_world;
    /// In the order of the edited world's objects.
    std::vector<GameObject> m_copies;
    bool m_is_paused = false;
    bool m_wants_step = false;
};

} // namespace sandbox
