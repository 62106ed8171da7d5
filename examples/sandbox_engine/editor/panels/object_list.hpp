#pragma once

#include "editor/document/workspace.hpp"
#include "editor/viewport/viewport.hpp"

#include <set>
#include <string>

namespace sandbox {

/// The objects of the world that is shown, as a tree. Only the rows in view are drawn.
class ObjectList {
public:
    void draw(Workspace& workspace, Viewport& viewport);
    void focus_search() { m_wants_focus = true; }
    /// All that pass the filter.
    void select_all(Workspace& workspace) const;

private:
    struct Row {
        GameObject object;
        int depth = 0;
        bool has_children = false;
    };

    /// With a filter, they are a flat list.
    [[nodiscard]] std::vector<Row> list_rows(World& world) const;
    void draw_row(Workspace& workspace, Viewport& viewport, const std::vector<Row>& rows,
                  std::size_t index, bool is_selected);
    void draw_fold(const Row& row, float left) const;
    void unfold_to(GameObject selected);
    void take_drop(Workspace& workspace, const ObjectId& parent);

    std::string m_search;
    bool m_wants_focus = false;
    std::set<ObjectId> m_folded;
    ObjectId m_last_selected;
    /// It changes the tree, so it waits until that is drawn.
    std::function<void()> m_command;
};

} // namespace sandbox
