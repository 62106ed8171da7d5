#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Door) { int m_width = 0; };
