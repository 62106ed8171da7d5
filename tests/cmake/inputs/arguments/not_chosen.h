#pragma once
#include <reflgen/annotations.hpp>

STRUCT(NotChosen) { int id = 0; };
