#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Loose) { int id = 0; };
