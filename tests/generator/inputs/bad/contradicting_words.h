#include <reflgen/annotations.hpp>

STRUCT(A, Fields, WhiteListFields) {
    META(Enable, Disable) int a;
    META(Required, Transient) int b;
    META(Min:5, Max:1) int c;
};
