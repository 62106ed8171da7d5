#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Item) { int weight = 0; };
