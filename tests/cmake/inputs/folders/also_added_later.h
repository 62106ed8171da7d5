#pragma once
#include <reflgen/annotations.hpp>

STRUCT(AlsoAddedLater) { int id = 0; };
