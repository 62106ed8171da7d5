#pragma once
#include <reflgen/annotations.hpp>

struct Plain { int m_size = 0; };
