#pragma once

#include "flow/game_instance.hpp"

namespace sandbox {

/// What the server remembers from one map to the next. asset/config/engine.json names it.
CLASS(Party, Fields) : public GameInstance {
    REFLECTION_BODY(Party);

public:
    std::map<PlayerId, unsigned> m_wins;
    std::map<PlayerId, unsigned> m_colours;
    unsigned m_matches_played = 0;
};

/// Null under a root whose config names another class.
inline Party* party_of(World& world) { return dynamic_cast<Party*>(game_of(world)); }

} // namespace sandbox
