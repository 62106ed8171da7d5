#pragma once

#include <reflgen/annotations.hpp>

#include <vector>

namespace sandbox {

/// Position, normal, tangent and texture coordinates.
STRUCT(Vertex) {
    float m_px = 0;
    float m_py = 0;
    float m_pz = 0;
    float m_nx = 0;
    float m_ny = 0;
    float m_nz = 0;
    float m_tx = 0;
    float m_ty = 0;
    float m_tz = 0;
    float m_u = 0;
    float m_v = 0;
};

/// The bones that move a vertex. An index is the bone's plus 1, and 0 means unused.
STRUCT(SkeletonBinding) {
    int m_index0 = 0;
    int m_index1 = 0;
    int m_index2 = 0;
    int m_index3 = 0;
    float m_weight0 = 0;
    float m_weight1 = 0;
    float m_weight2 = 0;
    float m_weight3 = 0;
};

/// A *.mesh_bind.json file.
STRUCT(MeshData) {
    std::vector<Vertex> m_vertex_buffer;
    /// Three for each triangle.
    std::vector<int> m_index_buffer;
    /// One for each vertex.
    std::vector<SkeletonBinding> m_bind;
};

} // namespace sandbox
