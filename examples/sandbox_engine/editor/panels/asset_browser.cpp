#include "editor/panels/asset_browser.hpp"

#include "editor/panels/controls.hpp"
#include "editor/panels/placing.hpp"

#include <array>

namespace sandbox {
namespace {

struct AssetLook {
    const char* title;
    ImU32 colour;
    const char* use;
};

/// By AssetKind.
constexpr std::array<AssetLook, 6> asset_looks{{
    {"Objects", IM_COL32(92, 163, 255, 255), "Double-click, or drag into the view, to place it."},
    {"Levels", IM_COL32(115, 204, 122, 255), "Double-click to open it."},
    {"Meshes", IM_COL32(84, 205, 205, 255), "Drag it to a field."},
    {"Materials", IM_COL32(240, 160, 90, 255), "Drag it to a field."},
    {"Images", IM_COL32(205, 135, 230, 255), "Drag it to a field."},
    {"Other", IM_COL32(150, 156, 166, 255), "Drag it to a field."},
}};

/// Returns whether it was double-clicked.
bool draw_asset_tile(const AssetEntry& asset, float width) {
    const AssetLook& look = asset_looks[static_cast<std::size_t>(asset.kind)];
    ImGui::PushID(asset.url.c_str());
    ImGui::Button("##tile", {width, 0});
    ImGui::PopID();
    const bool is_opened =
        ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);

    std::string name = std::filesystem::path(asset.url).filename().string();
    name = asset.kind == AssetKind::Other ? name : name.substr(0, name.find('.'));
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    const float height = to.y - from.y;
    const ImVec4 clip(from.x, from.y, to.x - 4, to.y);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddNgonFilled({from.x + height / 2, from.y + height / 2}, height / 5, look.colour, 4);
    canvas.AddText(nullptr, 0, {from.x + height, from.y + ImGui::GetStyle().FramePadding.y},
                   ImGui::GetColorU32(ImGuiCol_Text), name.c_str(), nullptr, 0, &clip);

    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(url_payload, asset.url.data(), asset.url.size());
        ImGui::TextUnformatted(asset.url.c_str());
        ImGui::EndDragDropSource();
    } else {
        show_tooltip(asset.url + '\n' + look.use);
    }
    return is_opened;
}

} // namespace

AssetBrowser::AssetBrowser(std::filesystem::path root)
    : m_root(std::move(root)), m_assets(index_assets(m_root)) {}

void AssetBrowser::draw(Workspace& workspace, Viewport& viewport) {
    draw_kinds();
    ImGui::BeginChild("tiles");
    const AssetEntry* opened = draw_tiles();
    ImGui::EndChild();
    if (opened != nullptr && opened->kind == AssetKind::Object) {
        place_object(workspace, viewport, opened->url);
    } else if (opened != nullptr && opened->kind == AssetKind::World) {
        workspace.open_world(opened->url);
    }
}

void AssetBrowser::draw_kinds() {
    for (std::size_t index = 0; index < asset_looks.size(); ++index) {
        const auto kind = static_cast<AssetKind>(index);
        ImGui::PushStyleColor(ImGuiCol_Button,
                              kind == m_kind ? ImGui::GetColorU32(ImGuiCol_Header) : 0);
        if (ImGui::Button(asset_looks[index].title)) {
            m_kind = kind;
        }
        ImGui::PopStyleColor();
        ImGui::SameLine(0, 2);
    }
    const ImGuiStyle& style = ImGui::GetStyle();
    ImGui::SameLine();
    search_box(m_search, "Filter",
               -ImGui::CalcTextSize("Refresh").x - style.FramePadding.x * 2 - style.ItemSpacing.x);
    ImGui::SameLine();
    if (ImGui::Button("Refresh")) {
        refresh();
    }
}

const AssetEntry* AssetBrowser::draw_tiles() const {
    std::vector<const AssetEntry*> shown;
    for (const AssetEntry& asset : m_assets) {
        if (asset.kind == m_kind && matches_search(asset.url, m_search)) {
            shown.push_back(&asset);
        }
    }
    if (shown.empty()) {
        draw_dim_text("No such files.");
    }
    const float gap = ImGui::GetStyle().ItemSpacing.y;
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const auto columns =
        static_cast<std::size_t>(std::max(room / (ImGui::GetFontSize() * 9), 1.0F));
    const AssetEntry* opened = nullptr;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>((shown.size() + columns - 1) / columns),
                  ImGui::GetFrameHeightWithSpacing());
    while (clipper.Step()) {
        const std::size_t end =
            std::min(static_cast<std::size_t>(clipper.DisplayEnd) * columns, shown.size());
        for (std::size_t index = static_cast<std::size_t>(clipper.DisplayStart) * columns;
             index < end; ++index) {
            if (index % columns != 0) {
                ImGui::SameLine(0, gap);
            }
            if (draw_asset_tile(*shown[index], room / static_cast<float>(columns) - gap)) {
                opened = shown[index];
            }
        }
    }
    return opened;
}

} // namespace sandbox
