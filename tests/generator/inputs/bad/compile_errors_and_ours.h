#include <reflgen/annotations.hpp>

STRUCT(A, Feilds) {
    Vectr3 position;
    int* pointer;
    int count
};
