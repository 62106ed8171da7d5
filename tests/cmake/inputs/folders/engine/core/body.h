#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Body) { int id = 0; };
