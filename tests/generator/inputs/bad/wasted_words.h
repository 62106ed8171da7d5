#include <reflgen/annotations.hpp>

STRUCT(A, WhiteListFields) {
    META(Min:0) int a;
};
