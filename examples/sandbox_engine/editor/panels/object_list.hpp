#pragma once

#include "editor/document/workspace.hpp"
#include "editor/viewport/viewport.hpp"

#include <string>

namespace sandbox {

/// The objects of the world that is shown. Only the rows in view are drawn.
class ObjectList {
public:
    void draw(Workspace& workspace, Viewport& viewport);
    void focus_search() { m_wants_focus = true; }

private:
    [[nodiscard]] std::vector<GameObject> find_matches(World& world) const;
    void scroll_to_selection(const std::vector<GameObject>& rows, GameObject selected);

    std::string m_search;
    bool m_wants_focus = false;
    /// Only compared, since its world may be gone.
    GameObject m_last_selected;
};

} // namespace sandbox
