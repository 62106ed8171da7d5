#pragma once

#include "editor/document/workspace.hpp"
#include "editor/panels/asset_index.hpp"
#include "editor/viewport/viewport.hpp"

namespace sandbox {

/// The files under the root. A double click places a definition or opens a world, and any file can
/// be dragged to a text field.
class AssetBrowser {
public:
    explicit AssetBrowser(std::filesystem::path root);

    /// Lists the files again.
    void refresh() { m_assets = index_assets(m_root); }
    void draw(Workspace& workspace, Viewport& viewport);
    [[nodiscard]] const std::vector<AssetEntry>& assets() const { return m_assets; }

private:
    void draw_kinds();
    /// Returns the one that was double-clicked, or null.
    [[nodiscard]] const AssetEntry* draw_tiles() const;

    std::filesystem::path m_root;
    std::vector<AssetEntry> m_assets;
    AssetKind m_kind = AssetKind::Object;
    std::string m_search;
};

} // namespace sandbox
