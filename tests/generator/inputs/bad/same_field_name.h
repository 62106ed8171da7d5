#include <reflgen/annotations.hpp>

STRUCT(Base) { int m_rank; };
STRUCT(Derived) : Base { int m_rank; };

STRUCT(Renamed) {
    int hp;
    META(Alias:"hp") int health;
};
