#pragma once
#include "limits.h"
#include <reflgen/annotations.hpp>

STRUCT(Chosen) { int LIMIT_FIELD = 0; };
