#pragma once

#include "function/render/scene/cascades.hpp"
#include "function/render/scene/culling.hpp"

#include <unordered_map>
#include <vector>

namespace sandbox::render {

/// What the instances of one draw call share.
struct BatchKey {
    const MeshAsset* mesh = nullptr;
    /// Null in a shadow, which needs none and draws both sides of a triangle.
    const MaterialAsset* material = nullptr;
    bool is_skinned = false;
    bool is_mirrored = false;

    bool operator==(const BatchKey&) const = default;
};

struct Batch {
    /// The instances at one level of detail.
    struct Level {
        std::uint32_t index_count = 0;
        /// In RenderSnapshot::meshes.
        std::vector<std::uint32_t> members{};
    };

    BatchKey key;
    /// The whole mesh, and then each coarser one.
    std::vector<Level> levels{};
    /// Where its members begin, if those of all lists are put end to end.
    std::uint32_t first_instance = 0;
    /// The same for its levels that have members, and their number.
    std::uint32_t first_draw = 0;
    std::uint32_t draw_count = 0;
};

struct DrawTotals {
    std::uint32_t instances = 0;
    std::uint32_t draws = 0;
};

/// The draw calls of one pass, in the order in which they were first needed. It keeps its memory
/// from frame to frame, so some batches may be empty.
class DrawList {
public:
    void clear();
    /// `pixel` is what a pixel covers there, in the mesh's units.
    void add(const BatchKey& key, std::uint32_t member, float pixel);
    /// Gives the batches their places after those that are counted, and counts them too.
    void lay_out(DrawTotals& totals);

    [[nodiscard]] const std::vector<Batch>& batches() const { return m_batches; }

private:
    struct Hash {
        std::size_t operator()(const BatchKey& key) const noexcept;
    };

    std::vector<Batch> m_batches;
    std::unordered_map<BatchKey, std::size_t, Hash> m_index;
};

/// What the camera sees, and for each cascade what may cast a shadow on that.
class DrawLists {
public:
    void fill(const RenderSnapshot& snapshot, const Camera& camera, const Cascades& cascades);

    DrawList visible;
    std::array<DrawList, cascade_count> casters;
    DrawTotals totals;

private:
    void fill_visible(const RenderSnapshot& snapshot, const Camera& camera, const Frustum& view);
    void fill_casters(const RenderSnapshot& snapshot, const Frustum& view,
                      const Cascades& cascades);

    /// One for each of the snapshot's meshes.
    std::vector<BoundingSphere> m_spheres;
    /// The lowest of all that is visible, below which no shadow counts.
    float m_floor = 0;
};

} // namespace sandbox::render
