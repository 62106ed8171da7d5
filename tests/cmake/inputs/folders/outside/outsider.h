#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Outsider) { int id = 0; };
