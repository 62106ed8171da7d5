#pragma once

#include "engine/export.hpp"

#include <reflgen/ptr.hpp>

#include <string>
#include <vector>

namespace engine {

CLASS(ENGINE_API Component, Fields) {
    REFLECTION_BODY(Component);

public:
    virtual ~Component();
    [[nodiscard]] virtual std::string describe() const = 0;

    bool is_on = true;
};

CLASS(ENGINE_API Light final, Fields) : public Component {
    REFLECTION_BODY(Light);

public:
    [[nodiscard]] std::string describe() const override;

private:
    int m_lumens = 800;
};

STRUCT(ENGINE_API Level) {
    std::vector<reflgen::Ptr<Component>> components;
};

} // namespace engine
