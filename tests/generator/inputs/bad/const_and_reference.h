#include <reflgen/annotations.hpp>
#include <optional>

inline int g = 0;

STRUCT(T, Fields) {
    int m_a = 1;
    int& m_b = g;
    volatile int m_c = 4;
    std::optional<const int> m_d;
    static constexpr int k = 6;
};
