#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Player) {
    int m_health;
    float m_speed;
};
