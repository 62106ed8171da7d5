// The editor's commands: one list gives the menus, the tool bar and the shortcuts.
#include "editor/editor.hpp"

#include "editor/document/definition_edits.hpp"
#include "editor/panels/placing.hpp"

namespace sandbox {
namespace {

Shortcut with_ctrl(const char* text, char letter) {
    return {text, static_cast<KeyCode>(letter), {.ctrl = true}};
}

Shortcut with_ctrl_shift(const char* text, char letter) {
    return {text, static_cast<KeyCode>(letter), {.ctrl = true, .shift = true}};
}

Shortcut function_key(const char* text, int number) {
    return {text, static_cast<KeyCode>(static_cast<int>(KeyCode::F1) + number - 1)};
}

} // namespace

std::vector<Menu> Editor::menus() { return {file_menu(), edit_menu(), play_menu(), view_menu()}; }

Menu Editor::file_menu() {
    const auto new_level = [this] {
        m_name_question.ask("New level", "level",
                            std::bind_front(&Workspace::new_level, &m_workspace));
    };
    const auto save_as = [this] {
        m_name_question.ask("Save as", "level", std::bind_front(&Workspace::save_as, &m_workspace));
    };
    Menu menu{"File",
              {{"New level...", with_ctrl_shift("Ctrl+Shift+N", 'N'), true, new_level},
               {"Save", with_ctrl("Ctrl+S", 'S'), true, [this] { m_workspace.save(); }, "Save"},
               {"Save as...", with_ctrl_shift("Ctrl+Shift+S", 'S'), true, save_as}}};
    for (const AssetEntry& asset : m_assets.assets()) {
        if (asset.kind == AssetKind::World) {
            menu.commands.push_back({"Open " + asset.url, {}, true, [this, url = asset.url] {
                                         m_workspace.open_world(url);
                                     }});
        }
    }
    menu.commands.push_back(
        {"Quit", with_ctrl("Ctrl+Q", 'Q'), true, [this] { m_workspace.quit(); }});
    return menu;
}

Menu Editor::edit_menu() {
    const bool can_edit = m_workspace.game() == nullptr;
    const bool has_object = can_edit && m_workspace.selected();
    const auto travel = [&](const std::string& verb, Shortcut keys, Direction direction,
                            const char* button) {
        const Step* step = m_workspace.document().history().next(direction);
        return MenuCommand{step != nullptr ? verb + ": " + step->label : verb, keys,
                           can_edit && step != nullptr,
                           [this, direction] { m_workspace.travel(direction); }, button};
    };
    const auto create = [this] { place_object(m_workspace, m_viewport, ""); };
    const auto make_definition = [this] {
        m_name_question.ask(
            "Make a definition", "object",
            [this, id = m_workspace.selected().id()](const std::string& url) {
                return edit::make_definition(m_workspace.document(), id, url).transform([&] {
                    m_assets.refresh();
                });
            });
    };
    return {"Edit",
            {travel("Undo", with_ctrl("Ctrl+Z", 'Z'), Direction::Backward, "↶ Undo"),
             travel("Redo", with_ctrl("Ctrl+Y", 'Y'), Direction::Forward, "↷ Redo"),
             {"Create an empty object", with_ctrl("Ctrl+N", 'N'), can_edit, create, "✚ Object"},
             {"Duplicate", with_ctrl("Ctrl+D", 'D'), has_object,
              [this] { m_workspace.duplicate_selected(); }, "❐ Duplicate"},
             {"Delete",
              {"Delete", KeyCode::Delete},
              has_object,
              [this] { m_workspace.delete_selected(); },
              "✕ Delete"},
             {"Add a component", with_ctrl("Ctrl+K", 'K'), has_object,
              [this] { m_inspector.offer_components(); }},
             {"Make a definition...", with_ctrl_shift("Ctrl+Shift+D", 'D'), has_object,
              make_definition},
             {"Select all", with_ctrl_shift("Ctrl+Shift+A", 'A'), true,
              [this] { m_objects.select_all(m_workspace); }}}};
}

Menu Editor::play_menu() {
    PlaySession* game = m_workspace.game();
    const bool is_playing = game != nullptr;
    const bool is_paused = is_playing && game->is_paused();
    const auto pause = [this, game, is_paused] {
        game->set_paused(!is_paused);
        m_ui.take_input_back();
    };
    return {"Play",
            {{is_playing ? "Stop" : "Play", function_key("F5", 5), true,
              [this] { m_workspace.play_or_stop(); }, is_playing ? "■ Stop" : "▶ Play", is_playing},
             {is_paused ? "Go on" : "Pause", function_key("F6", 6), is_playing, pause, "❚❚ Pause",
              is_paused},
             {"Step one frame", function_key("F7", 7), is_playing, [game] { game->step(); },
              "⇥ Step"}}};
}

Menu Editor::view_menu() {
    const auto new_script = [this] {
        m_wanted_tab = Tab::Scripts;
        m_scripts.focus_name();
    };
    return {
        "View",
        {{"Find an object", with_ctrl("Ctrl+F", 'F'), true, [this] { m_objects.focus_search(); }},
         {"Assets", with_ctrl("Ctrl+1", '1'), true, [this] { m_wanted_tab = Tab::Assets; }},
         {"Scripts", with_ctrl("Ctrl+2", '2'), true, new_script},
         {"Log", with_ctrl("Ctrl+3", '3'), true, [this] { m_wanted_tab = Tab::Log; }}}};
}

} // namespace sandbox
