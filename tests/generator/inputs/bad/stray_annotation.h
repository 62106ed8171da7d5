#include <reflgen/annotations.hpp>

META(Flags) enum class Layer { World = 1 };

struct Plain {
    META(Min:0) int a;
};

STRUCT(A) {
    META(Enable) static int count;
    META(Disable) static int fine;
};
