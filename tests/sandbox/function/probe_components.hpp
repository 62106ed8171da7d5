// Components that note what is done to them.
#pragma once

#include "function/framework/world.hpp"
#include "function/gameplay/script_world.hpp"
#include "resource/component.hpp"

#include <string>
#include <vector>

namespace sandbox {

using Journal = std::vector<std::string>;

STRUCT(Counter) : Component {
    int m_count = 0;
};

STRUCT(Pointing) : Component {
    ObjectRef m_target;
    std::vector<ObjectRef> m_others;
};

/// Notes what it touches.
STRUCT(Feeler, All) : Component {
    std::vector<std::string> m_felt;

    void on_collision_enter(ScriptWorld world, Entity /*self*/, Entity other) {
        m_felt.push_back("hits " + world.name_of(other));
    }
    void on_collision_exit(ScriptWorld world, Entity /*self*/, Entity other) {
        m_felt.push_back("parts from " + world.name_of(other));
    }
    void on_trigger_enter(ScriptWorld world, Entity /*self*/, Entity other) {
        m_felt.push_back("enters " + world.name_of(other));
    }
    void on_trigger_exit(ScriptWorld world, Entity /*self*/, Entity other) {
        m_felt.push_back("leaves " + world.name_of(other));
    }
};

STRUCT(First, All) : Component {
    int m_ticks = 0;

    static void postLoadResource(GameObject self) {
        self.world().service<Journal>().push_back(self.name() + " loads among " +
                                                  std::to_string(self.world().objects().size()));
    }

    void tick(GameObject self) {
        ++m_ticks;
        self.world().service<Journal>().push_back(self.name() + " First");
    }
};

STRUCT(Second, All, editor.Ticks) : Component {
    static void tick(float seconds, GameObject self) {
        self.world().service<Journal>().push_back(
            self.name() + (self.world().is_editor_mode() ? " edits" : " Second") +
            (seconds > 0 ? "" : " with no time"));
    }
};

STRUCT(Doomed, All) : Component {
    static void tick(GameObject self) { self.world().destroy(self); }
};

STRUCT(Mistaken, All) : Component {
    int m_total = 0;

    void tick(int frames) { m_total += frames; }
};

} // namespace sandbox
