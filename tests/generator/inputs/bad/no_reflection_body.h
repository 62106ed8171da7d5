#include <reflgen/annotations.hpp>

STRUCT(Base) {};

CLASS(A) : Base {
    enum class Hidden { One };
    int m_a;

public:
    Hidden hidden;
};
