// The public interface.
#include "editors.hpp"
#include "layout.hpp"

#include <algorithm>

namespace reflgen::imgui {

void Widgets::add(const Type& type, Widget widget) {
    std::erase_if(m_widgets, [&](const auto& entry) { return *entry.first == type; });
    if (widget) {
        m_widgets.emplace_back(&type, std::move(widget));
    }
}

const Widgets::Widget* Widgets::find(const Type& type) const {
    const auto found =
        std::ranges::find_if(m_widgets, [&](const auto& entry) { return *entry.first == type; });
    return found != m_widgets.end() ? &found->second : nullptr;
}

Edited edit(Ref value, const Options& options) {
    // By name, so that rows stay as they were when a plug-in is loaded again.
    const ScopedId scope(value.type().name());
    Node root{value, &options, nullptr, Note("problem")};
    root.is_read_only = value.is_const();
    return draw_and_act(root, [](const Node& node) { return draw_table(node, "Value"); });
}

} // namespace reflgen::imgui
