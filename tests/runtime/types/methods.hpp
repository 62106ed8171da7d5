#pragma once

#include "types/scene.hpp"

#include <string_view>

namespace game {

struct Unreflected {
    int secret = 0;
};

STRUCT(Creature, All) {
    virtual ~Creature() = default;
    [[nodiscard]] virtual std::string sound() const { return "..."; }
    [[nodiscard]] int legs() const { return m_legs; }
    int m_legs = 4;
};

CLASS(Wizard, All) : public Named, public Creature {
    REFLECTION_BODY(Wizard);

public:
    [[nodiscard]] std::string sound() const override { return "abracadabra"; }

    /// Returns the new health.
    META(net.Server, Alias:"cure") int heal(int amount, int times = 1) {
        return m_health += amount * times;
    }

    int dim() { return ++m_dimmed; }
    [[nodiscard]] int dim() const { return -m_dimmed; }
    int dim(float share) { return m_dimmed = static_cast<int>(share * 100); }
    int dim(std::string_view how) { return m_dimmed = static_cast<int>(how.size()); }

    static std::int8_t twice(std::int8_t small) { return static_cast<std::int8_t>(2 * small); }
    static const char* side(Team team) { return team == Team::Red ? "red" : "blue"; }
    static int either(short /*one*/, double /*other*/) { return 1; }
    static int either(double /*one*/, short /*other*/) { return 2; }

    void split(int& half) const { half = m_health / 2; }
    static int count_legs(const Creature* creature) {
        return creature != nullptr ? creature->m_legs : -1;
    }
    static Unreflected conjure(const Unreflected& seed) { return {seed.secret + 1}; }
    void adopt(Entity entity) { m_familiar = std::move(entity); }

    Vector3& position() { return m_position; }
    [[nodiscard]] const Vector3& position() const { return m_position; }
    [[nodiscard]] const std::string& title() const { return name; }

    bool operator==(const Wizard& other) const { return m_health == other.m_health; }
    template <class T> void skipped(T /*value*/) {}
    META(Disable) void hidden() { m_health = 0; }

private:
    int m_health = 10;
    int m_dimmed = 0;
    Vector3 m_position;
    Entity m_familiar;
};

} // namespace game
