// A component that the Lua binding has never heard of.
#pragma once

#include "core/vector.hpp"
#include "function/framework/game_object.hpp"
#include "resource/component.hpp"
#include "resource/geometry.hpp"

#include <reflgen/ptr.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace sandbox {

enum class Mood { Calm, Angry };

STRUCT(Living, All) : Component {
    std::uint8_t m_health = 10;

    int heal(std::uint8_t amount = 1) { return m_health += amount; }
};

STRUCT(Scripted, All) : Living {
    std::string m_note;
    Mood m_mood = Mood::Calm;
    std::vector<Vector3> m_route;
    std::array<int, 2> m_pair{};
    std::map<std::string, int> m_stock;
    std::set<int> m_marks;
    std::optional<double> m_maybe;
    std::variant<bool, std::string> m_either;
    reflgen::Ptr<Geometry> m_geometry;

    const Vector3& visit(Vector3 place) { return m_route.emplace_back(place); }
    GameObject greet(GameObject other, Mood mood) {
        m_note = other.name();
        m_mood = mood;
        return other;
    }
};

} // namespace sandbox
