#include "screen.hpp"

#include <cmath>
#include <map>
#include <stdexcept>

namespace edited {
namespace {

const ImVec2 screen_size{600, 3000};

// What differs between the versions of ImGui.

const ImFontGlyph& glyph_of(ImWchar letter) {
    ImFont* font = ImGui::GetIO().Fonts->Fonts[0];
#if IMGUI_VERSION_NUM >= 19200
    return *font->GetFontBaked(font->LegacySize)->FindGlyph(letter);
#else
    return *font->FindGlyph(letter);
#endif
}

void set_key(ImGuiKey key, bool is_down) {
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddKeyEvent(key, is_down);
#else
    ImGui::GetIO().KeyMap[key] = key;
    ImGui::GetIO().KeysDown[key] = is_down;
#endif
}

void set_control(bool is_down) {
#if IMGUI_VERSION_NUM >= 18900
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, is_down);
#else
    ImGui::GetIO().KeyCtrl = is_down;
#endif
}

std::string without_spaces(std::string_view text) {
    std::string letters(text);
    std::erase(letters, ' ');
    return letters;
}

/// A glyph is known by its place in the font's texture. The multiplication sign reads as x.
std::vector<Screen::Text> read_texts(const ImDrawData& drawn) {
    std::map<std::pair<float, float>, const ImFontGlyph*> glyphs;
    for (ImWchar letter = '!'; letter <= 0xD7; letter = letter == '~' ? 0xD7 : letter + 1) {
        const ImFontGlyph& glyph = glyph_of(letter);
        glyphs[{glyph.U0, glyph.V0}] = &glyph;
    }
    const float space = glyph_of(' ').AdvanceX;
    std::vector<Screen::Text> texts;
    for (int list = 0; list < drawn.CmdListsCount; ++list) {
        const ImVector<ImDrawVert>& vertices = drawn.CmdLists[list]->VtxBuffer;
        for (int index = 0; index < vertices.Size; ++index) {
            const ImDrawVert& vertex = vertices[index];
            const auto found = glyphs.find({vertex.uv.x, vertex.uv.y});
            if (found == glyphs.end()) {
                continue;
            }
            const ImFontGlyph& glyph = *found->second;
            const ImVec2 pen{vertex.pos.x - glyph.X0, vertex.pos.y - glyph.Y0};
            const float gap = texts.empty() ? -1 : pen.x - texts.back().end.x;
            if ((gap != 0 && gap != space) || pen.y != texts.back().start.y) {
                texts.push_back({"", pen, pen});
            }
            texts.back().letters +=
                glyph.Codepoint < 0x80 ? static_cast<char>(glyph.Codepoint) : 'x';
            texts.back().end = {pen.x + glyph.AdvanceX, pen.y + ImGui::GetFontSize()};
            index += 3;
        }
    }
    return texts;
}

template <class Accept>
ImVec2 middle_of(const std::vector<Screen::Text>& texts, std::string_view wanted, Accept accept) {
    const Screen::Text* found = nullptr;
    std::string all;
    for (const Screen::Text& text : texts) {
        found = text.letters == without_spaces(wanted) && accept(text) ? &text : found;
        all += ' ' + text.letters;
    }
    if (found == nullptr) {
        throw std::runtime_error("the screen lacks \"" + std::string(wanted) + "\"; it has" + all);
    }
    return {(found->start.x + found->end.x) / 2, found->start.y + 6};
}

} // namespace

Screen::Screen(std::function<reflgen::imgui::Edited()> draw) : m_draw(std::move(draw)) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = screen_size;
    io.MouseDoubleClickTime = 0;
    io.Fonts->Build();
    settle();
}

Screen::~Screen() { ImGui::DestroyContext(); }

void Screen::frame() {
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(screen_size);
    ImGui::Begin("Test", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    const reflgen::imgui::Edited edited = m_draw();
    changes += edited.changed ? 1 : 0;
    finishes += edited.finished ? 1 : 0;
    ImGui::End();
    ImGui::Render();
}

void Screen::settle() {
    for (int count = 0; count < 3; ++count) {
        frame();
    }
    m_texts = read_texts(*ImGui::GetDrawData());
}

bool Screen::shows(std::string_view part) const {
    std::string all;
    for (const Text& text : m_texts) {
        all += text.letters;
    }
    return all.find(without_spaces(part)) != std::string::npos;
}

ImVec2 Screen::find(std::string_view text) const {
    return middle_of(m_texts, text, [](const Text& /*any*/) { return true; });
}

ImVec2 Screen::find(std::string_view label, std::string_view text) const {
    const float row = find(label).y;
    return middle_of(m_texts, text,
                     [&](const Text& other) { return std::abs(other.start.y + 6 - row) < 5; });
}

ImVec2 Screen::cell(std::string_view label) const {
    return {screen_size.x * 0.405F, find(label).y};
}

void Screen::hover(ImVec2 place) {
    ImGui::GetIO().MousePos = place;
    settle();
}

void Screen::click(ImVec2 place, ImGuiMouseButton button) {
    hover(place);
    for (const bool is_down : {true, false}) {
        ImGui::GetIO().MouseDown[button] = is_down;
        frame();
    }
    // Away, so that no tooltip is left.
    hover({screen_size.x - 1, screen_size.y - 1});
}

void Screen::drag(ImVec2 from, ImVec2 to) {
    hover(from);
    ImGui::GetIO().MouseDown[0] = true;
    frame();
    hover({(from.x + to.x) / 2, (from.y + to.y) / 2});
    hover(to);
    ImGui::GetIO().MouseDown[0] = false;
    settle();
}

void Screen::type(std::string_view text) {
    ImGui::GetIO().AddInputCharactersUTF8(std::string(text).c_str());
    settle();
}

void Screen::press(ImGuiKey key, bool with_control) {
    set_control(with_control);
    set_key(key, true);
    frame();
    set_key(key, false);
    set_control(false);
    settle();
}

void Screen::enter(ImVec2 place, std::string_view text) {
    set_control(true);
    click(place);
    press(ImGuiKey_A, true);
    type(text);
    press(ImGuiKey_Enter);
}

} // namespace edited
