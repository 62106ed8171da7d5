#pragma once

#include "types/values.hpp"

#include <reflgen/object.hpp>
#include <reflgen/ptr.hpp>

namespace game {

/// It has no virtual destructor, which Ptr does not need.
STRUCT(Component) {
    bool enabled = true;
};

STRUCT(Named) {
    std::string name;
};

STRUCT(Light, Alias : "Lamp") : Component {
    float power = 1;
};

/// Its Component is not at offset 0.
CLASS(Door, Fields) : public Named, public Component {
    REFLECTION_BODY(Door)

public:
    Door() = default;
    explicit Door(int width) : m_width(width) {}
    [[nodiscard]] int width() const { return m_width; }

private:
    int m_width = 2;
};

STRUCT(TrapDoor) : Door {
    Vector3 hinge;
};

STRUCT(Group) : Component {
    std::vector<reflgen::Ptr<Component>> parts;
};

STRUCT(Abstract) : Component {
    virtual ~Abstract() = default;
    virtual void run() = 0;
};

struct Unannotated : Light {
    std::string secret = "a string that is too long to be stored inline";
};

namespace audio {
STRUCT(Source) : Component {
    int channel = 0;
};
STRUCT(Light) {
    int decibels = 0;
};
} // namespace audio

namespace water {
STRUCT(Source) : Component {
    int flow = 0;
};
} // namespace water

STRUCT(Entity) {
    Vector3 scale;
    std::vector<reflgen::Ptr<Component>> components;
};

STRUCT(Level) {
    std::vector<Entity> objects;
    reflgen::Ptr<Component> sky;
    reflgen::Object settings;
};

} // namespace game
