#pragma once

#include "editor/document/workspace.hpp"
#include "editor/panels/asset_browser.hpp"
#include "editor/panels/command_bars.hpp"
#include "editor/panels/inspector.hpp"
#include "editor/panels/log_panel.hpp"
#include "editor/panels/object_list.hpp"
#include "editor/panels/panes.hpp"
#include "editor/panels/questions.hpp"
#include "editor/panels/script_panel.hpp"
#include "editor/ui/ui.hpp"
#include "editor/viewport/group_drag.hpp"
#include "editor/viewport/viewport.hpp"

namespace sandbox {

/// The editor's window: it lays out the panels, and connects them to a workspace.
class Editor {
public:
    /// The window may be null. All three must outlive the editor.
    Editor(Workspace& workspace, Scripts& scripts, Window* window, glm::uvec2 size_if_headless,
           const std::filesystem::path& data);

    /// Draws the panels, and does what the user asks. Returns the input for the world's next tick.
    InputState update(float seconds);
    /// Once after each `update`, instead of World::present.
    void present(RenderSnapshot& snapshot);
    /// For recorded input: shows the view that the world's own camera has, with no handles.
    void show_world_camera() { m_world_camera_area.emplace(); }
    /// Takes what is still being typed into a field, before the program ends.
    void finish_typing();

private:
    enum class Tab { Assets, Log, Scripts };

    [[nodiscard]] std::vector<Menu> menus();
    [[nodiscard]] Menu file_menu();
    [[nodiscard]] Menu edit_menu();
    [[nodiscard]] Menu play_menu();
    [[nodiscard]] Menu view_menu();
    InputState draw_panes();
    InputState draw_view();
    void draw_drawer();
    void draw_status();

    Workspace& m_workspace;
    Window* m_window;
    Ui m_ui;
    Viewport m_viewport{m_ui};
    Panes m_panes;
    ObjectList m_objects;
    Inspector m_inspector;
    AssetBrowser m_assets;
    LogPanel m_log;
    ScriptPanel m_scripts;
    NameQuestion m_name_question;
    std::optional<viewport::GroupDrag> m_drag;
    /// The level for which the assets were last listed.
    std::string m_level_url;
    std::optional<Tab> m_wanted_tab;
    /// Empty while the viewport has the pane.
    std::optional<PixelRect> m_world_camera_area;
};

} // namespace sandbox
