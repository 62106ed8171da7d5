#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Excluded) { int id = 0; };
