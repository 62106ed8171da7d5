#include "example.hpp"

#include <imgui.h>
#include <reflgen/imgui.hpp>

namespace edited {

// The manual shows what follows.
void draw_inspector(Player& player, std::vector<std::string>& history) {
    reflgen::imgui::Widgets widgets;
    widgets.add<Team>([](Team& team, const reflgen::Field* /*field*/) {
        const bool is_clicked = ImGui::Button(team == Team::Red ? "Join blue" : "Join red");
        if (is_clicked) {
            team = team == Team::Red ? Team::Blue : Team::Red;
        }
        return reflgen::imgui::Edited{.changed = is_clicked, .finished = is_clicked};
    });

    if (reflgen::imgui::edit(reflgen::Ref{player}, {.widgets = &widgets}).finished) {
        history.push_back(*reflgen::json::write(player)); // one step to undo
    }
}
// The manual ends here.

} // namespace edited
