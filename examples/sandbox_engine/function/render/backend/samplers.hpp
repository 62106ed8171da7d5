#pragma once

#include "function/render/backend/device.hpp"

namespace sandbox::render {

struct Samplers {
    explicit Samplers(const Device& device);

    /// Anisotropic where the device can.
    vk::raii::Sampler repeating;
    vk::raii::Sampler clamped;
    /// Gives 1 where a depth is no farther than the map's.
    vk::raii::Sampler comparing;
    /// With no filter, which not every format allows.
    vk::raii::Sampler exact;
};

} // namespace sandbox::render
