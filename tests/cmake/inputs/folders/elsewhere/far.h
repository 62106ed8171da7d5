#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Far) { int id = 0; };
