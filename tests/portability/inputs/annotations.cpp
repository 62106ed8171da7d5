// Compiled as C++17.
#include <reflgen/annotations.hpp>

enum class META(Flags) Layer { World META(Alias:"Scene") = 1 };

REFLECTION_TYPE(Player)
CLASS(Player, Fields) {
    REFLECTION_BODY(Player);

public:
    META(Min:0) int m_health = 100;
};

STRUCT(Point, Fields) {
    REFLECTION_BODY(Point)
    int x = 0;
};
