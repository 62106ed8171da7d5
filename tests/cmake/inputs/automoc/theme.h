#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Theme) { int size = 0; };
