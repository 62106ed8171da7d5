#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Deep) { int id = 0; };
