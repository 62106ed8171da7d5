#pragma once

#include "platform/input.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace sandbox {

/// Input that stays the same for some frames.
STRUCT(InputStep) : InputState {
    std::uint32_t m_frames = 1;
};

/// An --input file.
STRUCT(InputRecording) {
    META(Required) std::vector<InputStep> m_steps;

    void append(const InputState& frame);
};

/// Hands out a recording frame by frame, and after its end, no input.
class InputReplay {
public:
    explicit InputReplay(InputRecording recording) : m_recording(std::move(recording)) {}

    InputState next();

private:
    InputRecording m_recording;
    std::size_t m_step = 0;
    std::uint32_t m_frames_given = 0;
};

} // namespace sandbox
