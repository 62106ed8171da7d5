#pragma once

#include "function/framework/world.hpp"

#include <string>
#include <vector>

namespace sandbox {

/// A service of the world.
struct StreamedCalls {
    std::vector<std::string> calls;
};

/// Notes what is done to it, and whether the rest of its level is there when it loads.
STRUCT(StreamedProbe, All) : Component {
    int m_ticks = 0;

    static void postLoadResource(GameObject self) {
        note(self, self.world().find_object("Last") ? " loads" : " loads alone");
    }
    static void begin_play(GameObject self) { note(self, " begins"); }
    static void end_play(GameObject self) { note(self, " ends"); }
    void tick() { ++m_ticks; }

    META(Disable) static void note(GameObject self, const char* what) {
        self.world().service<StreamedCalls>().calls.push_back(self.name() + what);
    }
};

} // namespace sandbox
