#pragma once
#include "unlisted.h"
#include <reflgen/annotations.hpp>

STRUCT(Player) {
    int m_health = 0;
#if WITH_MANA
    int m_mana = 0;
#endif
#ifdef NDEBUG
    int m_optimized = 0;
#endif
};
