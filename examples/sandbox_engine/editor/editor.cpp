#include "editor/editor.hpp"

#include "editor/panels/controls.hpp"
#include "editor/panels/placing.hpp"

#include <imgui_internal.h>

namespace sandbox {
namespace {

void begin_whole_window() {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("Editor", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_MenuBar |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
}

} // namespace

Editor::Editor(Workspace& workspace, Scripts& scripts, Window* window, glm::uvec2 size_if_headless,
               const std::filesystem::path& data)
    : m_workspace(workspace), m_window(window), m_ui(window, size_if_headless, data),
      m_assets(workspace.world().assets().root()),
      m_scripts(scripts, workspace.world().assets().root(), data),
      m_level_url(workspace.document().files().level_url()) {
    // ImGui takes a few frames to find its layout, and a screenshot may be of the first.
    RenderSnapshot unseen;
    for (int frame = 0; frame < 3; ++frame) {
        update(0);
        present(unseen);
    }
}

InputState Editor::update(float seconds) {
    m_ui.begin_frame(seconds);
    m_log.collect();
    begin_whole_window();
    const std::vector<Menu> all_menus = menus();
    const MenuCommand* command = draw_command_bars(all_menus, m_ui);
    command = m_workspace.is_asking() || m_name_question.is_asking() ? nullptr : command;
    const bool is_closing = m_window != nullptr && m_window->should_close();
    // So that a field gives up what was typed into it, before the command runs.
    if (command != nullptr || is_closing) {
        ImGui::ClearActiveID();
    }
    const InputState input = draw_panes();
    ImGui::End();

    if (is_closing) {
        m_window->cancel_close();
        m_workspace.quit();
    } else if (command != nullptr) {
        command->run();
    }
    const bool is_asking = m_workspace.is_asking() || m_name_question.is_asking();
    if (is_asking) {
        m_ui.take_input_back();
    }
    draw_questions(m_workspace);
    if (!m_workspace.is_asking()) {
        m_name_question.draw();
    }
    m_scripts.draw_question(!is_asking);
    if (const std::string url = m_workspace.document().files().level_url();
        std::exchange(m_level_url, url) != url) {
        m_assets.refresh();
    }
    // A widget that vanishes in the middle of an edit never says that it has finished.
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
        m_workspace.document().finish_edit();
    }
    return input;
}

void Editor::present(RenderSnapshot& snapshot) {
    if (m_world_camera_area) {
        m_workspace.world().present(snapshot);
        snapshot.viewport = *m_world_camera_area;
    } else {
        m_viewport.present(m_workspace.world(), snapshot);
    }
    m_ui.end_frame(snapshot);
}

void Editor::finish_typing() {
    if (!ImGui::IsAnyItemActive()) {
        return;
    }
    ImGui::ClearActiveID();
    update(0);
    ImGui::EndFrame();
}

InputState Editor::draw_panes() {
    m_panes.arrange();
    // First, so that a field ends its edit before a click elsewhere changes the selection.
    m_panes.begin(Pane::Inspector);
    draw_pane_title(m_ui.fonts(), "Inspector",
                    m_workspace.game() != nullptr ? "live values, until you stop" : "");
    m_inspector.draw(m_workspace);
    ImGui::EndChild();

    m_panes.begin(Pane::Objects);
    draw_pane_title(m_ui.fonts(), "Objects", std::to_string(m_workspace.world().objects().size()));
    m_objects.draw(m_workspace, m_viewport);
    ImGui::EndChild();

    m_panes.begin(Pane::Drawer);
    draw_drawer();
    ImGui::EndChild();

    m_panes.begin(Pane::Status);
    draw_status();
    ImGui::EndChild();
    return draw_view();
}

InputState Editor::draw_view() {
    m_panes.begin(Pane::View);
    if (m_world_camera_area) {
        const ImRect area = ImGui::GetCurrentWindow()->Rect();
        m_world_camera_area = {{area.Min.x, area.Min.y}, {area.Max.x, area.Max.y}};
        ImGui::EndChild();
        return {};
    }
    const std::vector<GameObject> selection = m_workspace.selection();
    const ViewportEvents events = m_viewport.draw(m_workspace.world(), selection);
    const std::string definition =
        dropped_url([](std::string_view url) { return kind_of_asset(url) == AssetKind::Object; });
    ImGui::EndChild();

    if (events.dragged && !selection.empty()) {
        (m_drag ? *m_drag : m_drag.emplace(selection)).move_to(*events.dragged);
        m_workspace.changed_in_place("Transform " + selection.back().name());
    }
    if (events.clicked) {
        const bool adds = ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
        adds ? m_workspace.toggle(*events.clicked) : m_workspace.select(*events.clicked);
    }
    if (events.drag_ended) {
        m_drag.reset();
        m_workspace.document().finish_edit();
    }
    if (!definition.empty()) {
        const glm::vec2 mouse(ImGui::GetMousePos().x, ImGui::GetMousePos().y);
        place_object(m_workspace, m_viewport, definition, mouse);
    }
    return events.input;
}

void Editor::draw_drawer() {
    if (!ImGui::BeginTabBar("tabs")) {
        return;
    }
    const auto show_tab = [&](Tab tab, const std::string& title, int problems, const auto& draw) {
        const std::string count = problems > 0 ? "  ⚠ " + std::to_string(problems) : "";
        ImGui::PushStyleColor(ImGuiCol_Text, problems > 0 ? palette::warning : palette::text);
        const bool is_shown =
            ImGui::BeginTabItem((title + count + "###" + title).c_str(), nullptr,
                                m_wanted_tab == tab ? ImGuiTabItemFlags_SetSelected : 0);
        ImGui::PopStyleColor();
        if (is_shown) {
            draw();
            ImGui::EndTabItem();
        }
    };
    show_tab(Tab::Assets, "Assets", 0, [&] { m_assets.draw(m_workspace, m_viewport); });
    show_tab(Tab::Scripts, "Scripts", m_scripts.problems(), [&] { m_scripts.draw(m_ui.fonts()); });
    show_tab(Tab::Log, "Log", m_log.problems(), [&] { m_log.draw(m_ui.fonts()); });
    m_wanted_tab.reset();
    ImGui::EndTabBar();
}

void Editor::draw_status() {
    ImGui::SetCursorPos(ImGui::GetStyle().FramePadding);
    if (const PlaySession* game = m_workspace.game()) {
        draw_text(game->is_paused() ? "Paused" : "Playing", palette::success);
    } else if (m_workspace.document().is_dirty()) {
        draw_text("Unsaved changes", palette::warning);
    } else {
        draw_dim_text("No changes");
    }
    ImGui::SameLine(0, ImGui::GetFontSize());
    m_log.draw_latest();
    if (ImGui::IsItemClicked()) {
        m_wanted_tab = Tab::Log;
    }
}

} // namespace sandbox
