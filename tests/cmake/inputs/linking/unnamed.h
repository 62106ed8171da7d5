#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Unnamed) { int id = 0; };
