#include <reflgen/annotations.hpp>

STRUCT(A) {
    META(Name:"x", Name:"y") int a;
};
