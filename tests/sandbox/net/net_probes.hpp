// Components that travel in each way that there is.
#pragma once

#include "flow/actors/controller.hpp"

#include <string>
#include <vector>

namespace sandbox {

STRUCT(Beacon) : Component {
    META(net.Replicated) int m_level = 0;
    META(net.Replicated) std::vector<std::string> m_words;
    META(net.Replicated, Transient) float m_glow = 0;
    META(net.Replicated) ObjectRef m_target;
    int m_own = 0;
};

STRUCT(Vault, net.ServerOnly) : Component {
    META(net.Replicated) int m_code = 0;
};

STRUCT(Radio) : Component {
    META(Transient) std::vector<std::string> m_heard;

    META(Enable, net.Server) void ask(const std::string& text, int times) {
        m_heard.insert(m_heard.end(), static_cast<std::size_t>(times), text);
    }
    META(Enable, net.Client) void answer(const std::string& text) { m_heard.push_back(text); }
};

} // namespace sandbox
