#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Item) { int id = 0; };
