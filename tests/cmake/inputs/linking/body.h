#pragma once
#include <reflgen/annotations.hpp>

#define PHYSICS_API __attribute__((visibility("default")))

STRUCT(Body) {
    int mass = 0;
};

PHYSICS_API bool physics_finds(const char* name);
