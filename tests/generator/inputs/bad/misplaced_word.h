#include <reflgen/annotations.hpp>

STRUCT(A, Flags) {
    META(Fields) int a;
    META(Enable, Required) void run();
};
