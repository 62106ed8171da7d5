#pragma once

#include "common/health.hpp"
#include "engine/level.hpp"

#include <map>
#include <memory>
#include <vector>

namespace mod {

enum class Hinge { Left, Right };

// The map and the shared_ptr bring in standard-library statics, which GCC makes unique symbols.
CLASS(Door final, Fields) : public engine::Component {
    REFLECTION_BODY(Door);

public:
    [[nodiscard]] std::string describe() const override { return "door"; }

    int width = 1;
    Hinge hinge = Hinge::Left;
    std::map<std::string, int> keys;
    std::shared_ptr<common::Health> health;
};

STRUCT(Tool) {
    int uses = 0;
};

STRUCT(Crate) {
    std::vector<Tool> tools;
};

} // namespace mod
