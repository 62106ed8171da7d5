#pragma once
#include <reflgen/annotations.hpp>

static_assert((__cplusplus > 202002L) == IS_NEWER);
#ifdef __STRICT_ANSI__
static_assert(IS_STRICT);
#else
static_assert(!IS_STRICT);
#endif

STRUCT(Standard) { int id = 0; };
