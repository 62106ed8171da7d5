#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Shown) { int id = 0; };
