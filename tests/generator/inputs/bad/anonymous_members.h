#include <reflgen/annotations.hpp>

STRUCT(T, Fields) {
    union { int m_i; float m_f; };
    struct { int u, v; } m_pos;
    enum { On, Off } m_state;
    union { META(Disable) int m_x; META(Disable) float m_y; };
};

namespace {
STRUCT(Local) { META(Min:0) int a; };
}
