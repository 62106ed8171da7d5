#include "platform/input_recording.hpp"

namespace sandbox {

void InputRecording::append(const InputState& frame) {
    if (!m_steps.empty() && frame == static_cast<const InputState&>(m_steps.back())) {
        ++m_steps.back().m_frames;
    } else {
        m_steps.push_back({frame});
    }
}

InputState InputReplay::next() {
    const std::vector<InputStep>& steps = m_recording.m_steps;
    for (; m_step < steps.size() && m_frames_given == steps[m_step].m_frames; ++m_step) {
        m_frames_given = 0;
    }
    if (m_step == steps.size()) {
        return {};
    }
    ++m_frames_given;
    return static_cast<const InputState&>(steps[m_step]);
}

} // namespace sandbox
