#pragma once

#include "resource/camera.hpp"
#include "resource/component.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// A view that follows the object.
STRUCT(CameraComponent) : Component {
    REFLECTION_BODY(CameraComponent);
    CameraComponentRes m_camera_res;
};

} // namespace sandbox
