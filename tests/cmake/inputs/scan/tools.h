#pragma once
#define TOOLS
#include "build.h"
#include <reflgen/annotations.hpp>

enum { Off };
STRUCT(Tools) {
#ifdef WITH_GIZMOS
    int gizmos;
#endif
};
