#pragma once

#include <imgui.h>

#include <optional>
#include <string>

namespace reflgen::imgui {

/// A handle to text that lasts between frames, under an ID of the current window. Drafts and
/// results are kept so, and never as objects, whose library may be gone by the next frame.
class Note {
public:
    explicit Note(const char* name)
        : m_storage(ImGui::GetStateStorage()), m_id(ImGui::GetID(name)) {}

    [[nodiscard]] std::optional<std::string> text() const;
    void set(std::string text) const;
    void clear() const;

private:
    ImGuiStorage* m_storage;
    ImGuiID m_id;
};

} // namespace reflgen::imgui
