// The part of streaming that is done off the main thread.
#pragma once

#include "resource/asset_manager.hpp"
#include "resource/object.hpp"

#include <deque>
#include <string>
#include <vector>

namespace sandbox {

/// A level's objects, as bytes. Unlike components, those outlast the reload of a script, and cost
/// next to nothing to free.
class PackedLevel {
public:
    /// Also brings the definitions, meshes, materials and animations that it names into the cache.
    /// It stops early once `is_abandoned` returns true.
    static reflgen::Result<PackedLevel> read(AssetManager& assets, const std::string& url,
                                             bool decodes_textures,
                                             const std::function<bool()>& is_abandoned);

    /// Of all its objects, also those that have been taken.
    [[nodiscard]] const std::vector<ObjectId>& ids() const { return m_ids; }
    [[nodiscard]] bool is_empty() const { return m_packs.empty(); }
    /// Removes the next objects. Do not keep them beyond this frame.
    reflgen::Result<std::vector<ObjectInstanceRes>> take(std::size_t most);

private:
    std::vector<ObjectId> m_ids;
    /// Each is a list of ObjectInstanceRes in binary.
    std::deque<std::string> m_packs;
    /// How many of the first pack's have been taken.
    std::size_t m_taken = 0;
};

} // namespace sandbox
