#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/value.hpp>

namespace sandbox {

/// The base of the camera modes.
STRUCT(CameraParameter) {
    REFLECTION_BODY(CameraParameter);
    /// The horizontal field of view, in degrees.
    META(Min:1, Max:179) float m_fov = 50;
    reflgen::Extra m_extra{};
};

STRUCT(FirstPersonCameraParameter) : CameraParameter {
    REFLECTION_BODY(FirstPersonCameraParameter);
    /// The eye's height above the object's position.
    float m_vertical_offset = 0.6F;
};

STRUCT(ThirdPersonCameraParameter) : CameraParameter {
    REFLECTION_BODY(ThirdPersonCameraParameter);
    /// The eye's distance behind the object.
    float m_horizontal_offset = 3;
    /// The height of the eye and of its target, above the object's position.
    float m_vertical_offset = 2.5F;
};

STRUCT(FreeCameraParameter) : CameraParameter {
    REFLECTION_BODY(FreeCameraParameter);
    /// At 1, it flies at 2 metres per second.
    float m_speed = 1;
};

STRUCT(CameraComponentRes) {
    /// Its type picks the mode.
    reflgen::Ptr<CameraParameter> m_parameter;
    reflgen::Extra m_extra{};
};

} // namespace sandbox
