#pragma once

#include "resource/mesh_asset.hpp"

namespace sandbox {

/// For `mesh.coarser`. A small mesh has none, nor has a skinned one, whose shape is its joints'.
std::vector<CoarseMesh> coarser_meshes(const MeshAsset& mesh);

} // namespace sandbox
