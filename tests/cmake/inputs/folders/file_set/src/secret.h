#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Secret) { int id = 0; };
