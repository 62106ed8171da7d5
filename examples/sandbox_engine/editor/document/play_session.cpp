#include "editor/document/play_session.hpp"

#include "function/framework/objects.hpp"

namespace sandbox {

reflgen::Result<std::unique_ptr<PlaySession>> PlaySession::start(Document& document,
                                                                 const WorldSetup& set_up) {
    document.finish_edit();
    const reflgen::Result<LevelRes> level = document.files().level_of(document.world());
    if (!level) {
        return level.error();
    }
    std::unique_ptr<PlaySession> session(new PlaySession(document.world()));
    set_up(session->m_world);
    session->m_world.set_gravity(to_glm(level->m_gravity));
    session->m_copies = spawn(session->m_world, level->m_objects, level->m_character_name);
    return session;
}

void PlaySession::tick(float seconds, const InputState& input) {
    if (std::exchange(m_wants_step, false)) {
        m_world.tick(1.0F / 60, input);
    } else if (!m_is_paused) {
        m_world.tick(seconds, input);
    }
}

GameObject PlaySession::copy_of(GameObject edited) const {
    const std::size_t place = m_edited.place_of(edited);
    return place < m_copies.size() ? m_copies[place] : GameObject();
}

GameObject PlaySession::original_of(GameObject played) const {
    const auto place =
        static_cast<std::size_t>(std::ranges::find(m_copies, played) - m_copies.begin());
    return place < m_edited.objects().size() ? m_edited.objects()[place] : GameObject();
}

} // namespace sandbox
