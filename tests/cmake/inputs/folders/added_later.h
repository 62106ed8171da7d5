#pragma once
#include <reflgen/annotations.hpp>

STRUCT(AddedLater) { int id = 0; };
