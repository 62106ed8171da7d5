#include <reflgen/annotations.hpp>
#include <string>

struct Empty {};

STRUCT(Theme) {
    META(Adapter:"Missing") int first;
    META(Adapter:"Empty") int second;
    META(Adapter:"int; }") int third;
};
