#include <reflgen/annotations.hpp>

STRUCT(A, Feilds) {
    META(Serialize) int a;
    META(Min 3) int b;
};
