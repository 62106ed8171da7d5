#pragma once

#include "core/transform.hpp"

#include <reflgen/annotations.hpp>
#include <reflgen/value.hpp>

#include <string>
#include <vector>

namespace sandbox {

STRUCT(SubMeshRes) {
    /// The URL of a .obj file, or of a skinned mesh in JSON.
    std::string m_obj_file_ref;
    /// Relative to the object.
    Transform m_transform;
    /// The URL of a material. Empty means the default textures.
    std::string m_material;
    reflgen::Extra m_extra{};
};

STRUCT(MeshComponentRes) {
    std::vector<SubMeshRes> m_sub_meshes;
    reflgen::Extra m_extra{};
};

} // namespace sandbox
