#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Light) { int LIGHT_FIELD = 0; };
