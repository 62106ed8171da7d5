// The door plug-in after an edit: fields are added, removed, moved and widened.
#pragma once

#include "engine/level.hpp"

#include <vector>

namespace mod {

enum class Hinge { Top, Right, Left };

CLASS(Door final, Fields) : public engine::Component {
    REFLECTION_BODY(Door);

public:
    [[nodiscard]] std::string describe() const override { return label + " door"; }

    std::string label = "oak";
    Hinge hinge = Hinge::Top;
    double width = 0.5;
};

STRUCT(Tool) {
    int uses = 0;
    int weight = 0;
};

/// Its own declaration and size are as they were.
STRUCT(Crate) {
    std::vector<Tool> tools;
};

} // namespace mod
