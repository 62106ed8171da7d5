#pragma once

#include "resource/component.hpp"
#include "resource/mesh.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// What is drawn for the object.
STRUCT(MeshComponent) : Component {
    REFLECTION_BODY(MeshComponent);
    MeshComponentRes m_mesh_res;
};

} // namespace sandbox
