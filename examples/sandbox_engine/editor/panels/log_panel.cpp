#include "editor/panels/log_panel.hpp"

#include "editor/panels/controls.hpp"

#include <sstream>

namespace sandbox {
namespace {

void draw_log_line(const log::Message& line) {
    switch (line.level) {
    case log::Level::Info: ImGui::TextUnformatted(line.text.c_str()); break;
    case log::Level::Warning: draw_text(line.text, palette::warning); break;
    case log::Level::Error: draw_text(line.text, palette::error); break;
    }
}

} // namespace

void LogPanel::collect() {
    constexpr std::size_t most_lines = 5000;
    for (const log::Message& message : log::take_messages()) {
        m_problems += message.level == log::Level::Info ? 0 : 1;
        m_latest = {message.level, message.text.substr(0, message.text.find('\n'))};
        std::istringstream lines(message.text);
        for (std::string line; std::getline(lines, line);) {
            m_lines.push_back({message.level, line});
        }
    }
    while (m_lines.size() > most_lines) {
        m_lines.pop_front();
    }
}

void LogPanel::draw(const Fonts& fonts) {
    if (ImGui::Button("Clear")) {
        *this = {};
    }
    ImGui::SameLine();
    if (ImGui::Button("Copy")) {
        std::string all;
        for (const log::Message& line : m_lines) {
            all += line.text + '\n';
        }
        ImGui::SetClipboardText(all.c_str());
    }
    ImGui::BeginChild("lines", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PushFont(fonts.mono);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(m_lines.size()));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            draw_log_line(m_lines[static_cast<std::size_t>(index)]);
        }
    }
    ImGui::PopFont();
    if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) {
        ImGui::SetScrollHereY(1);
    }
    ImGui::EndChild();
}

void LogPanel::draw_latest() const { draw_log_line(m_latest); }

} // namespace sandbox
