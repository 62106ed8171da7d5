// Classes of every shape.
#pragma once

#include "types/values.hpp"

#include <reflgen/context.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/result.hpp>

#include <array>
#include <cstddef>
#include <map>
#include <memory>

namespace game {

CLASS(Vault) {
    REFLECTION_BODY(Vault);
    enum class Lock { Open, Shut };

    CLASS(Drawer) {
        REFLECTION_BODY(Drawer);
        Drawer() = default;
        Lock m_lock = Lock::Shut;
    };

    Vault() = default;

    std::vector<Drawer> m_drawers;
    std::map<int, Drawer> m_numbered;
};

inline namespace v2 {
STRUCT(Inlined) {
    int a = 0;
};
} // namespace v2

template <class T>
STRUCT(Counted) {
    T count{};
};

template <class T, std::size_t Size = 2>
CLASS(Ring, All) : public Counted<T> {
    REFLECTION_BODY(Ring);

public:
    enum class Mode { Wrap, Stop };
    STRUCT(Slot) {
        T value{};
    };

    [[nodiscard]] T first_plus(T extra = T{1}) const { return m_slots[0].value + extra; }

private:
    std::array<Slot, Size> m_slots{};
    Mode m_mode = Mode::Wrap;
};

template <class Base, Team Side>
STRUCT(Sided) : Base {
    bool is_active = true;
};

using LongRing META() = Ring<std::int64_t, 3>;

STRUCT(Rings) {
    std::vector<Ring<float>> floats;
    Sided<Vector3, Team::Blue> sided;
};

STRUCT(Packed) {
    unsigned level : 3 = 1;
    int : 2;
    int offset : 4 = -1;
    bool is_on : 1 = true;
    Team team : 2 = Team::Red;
};

STRUCT(Top) {
    int top = 1;
};
STRUCT(Left) : virtual Top {
    int left = 2;
};
STRUCT(Right) : virtual Top {
    int right = 3;
};
STRUCT(Bottom) : Left, Right {
    int bottom = 4;
};

CLASS(Secretive) : Top {
    REFLECTION_BODY(Secretive);
};

struct Late;

STRUCT(Early) {
    reflgen::Ptr<Late> ours;
    std::shared_ptr<Late> shared;
    std::vector<std::unique_ptr<Late>> unique;
};

struct Journal {
    std::vector<std::string> lines;
};

CLASS(Hooked) {
    REFLECTION_BODY(Hooked);

public:
    int side = 0;
    META(Transient) int area = 0;

private:
    META(AfterLoad) reflgen::Result<void> rebuild() {
        area = side > -1000 && side < 1000 ? side * side : 0;
        return side >= 0 ? reflgen::Result<void>() : reflgen::Error("the side is negative");
    }

    META(BeforeSave) void log(const reflgen::Context& context) const {
        if (auto* journal = context.find<Journal>()) {
            journal->lines.push_back("base " + std::to_string(side));
        }
    }
};

STRUCT(HookedHeir) : Hooked {
    META(Transient) int twice_the_area = 0;
    META(AfterLoad) void finish() { twice_the_area = 2 * area; }
};

} // namespace game
