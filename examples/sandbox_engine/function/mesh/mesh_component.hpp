#pragma once

#include "function/framework/game_object.hpp"
#include "resource/component.hpp"
#include "resource/mesh.hpp"

#include <reflgen/annotations.hpp>

namespace sandbox {

/// What is drawn for the object.
STRUCT(MeshComponent, All) : Component {
    REFLECTION_BODY(MeshComponent);
    MeshComponentRes m_mesh_res;

    /// Warns of what is missing. Textures are decoded only once they are drawn.
    void postLoadResource(GameObject self) const;
};

} // namespace sandbox
