#pragma once

#include <imgui.h>
#include <reflgen/imgui.hpp>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace edited {

/// An ImGui context with no window, used as a person would: it reads the text from the triangles
/// that were drawn, and gives input only by mouse and keys.
class Screen {
public:
    explicit Screen(std::function<reflgen::imgui::Edited()> draw);
    template <class T>
    explicit Screen(T* value, const reflgen::imgui::Options& options = {})
        : Screen([=] { return reflgen::imgui::edit(reflgen::Ref{*value}, options); }) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    /// Runs enough frames for ImGui to lay out what is new.
    void settle();

    /// Whether some text contains this. Spaces do not count, since they are not drawn.
    [[nodiscard]] bool shows(std::string_view part) const;
    /// The middle of the last text that is exactly this. It throws if there is none.
    [[nodiscard]] ImVec2 find(std::string_view text) const;
    /// The same, in the row that has this label.
    [[nodiscard]] ImVec2 find(std::string_view label, std::string_view text) const;
    /// The first item in the second column of the row.
    [[nodiscard]] ImVec2 cell(std::string_view label) const;

    void hover(ImVec2 place);
    void click(ImVec2 place, ImGuiMouseButton button = ImGuiMouseButton_Left);
    void click(std::string_view text) { click(find(text)); }
    void drag(ImVec2 from, ImVec2 to);
    void type(std::string_view text);
    void press(ImGuiKey key, bool with_control = false);
    /// Replaces the text of a field or a number, and presses Enter.
    void enter(ImVec2 place, std::string_view text);

    /// The frames that reported so.
    int changes = 0;
    int finishes = 0;

    struct Text {
        std::string letters;
        ImVec2 start;
        ImVec2 end;
    };

private:
    void frame();

    std::function<reflgen::imgui::Edited()> m_draw;
    std::vector<Text> m_texts;
};

} // namespace edited
