#pragma once
#include <reflgen/annotations.hpp>

STRUCT(Hidden) {
    char tag;
#ifdef TRACE
    char lane;
#endif
    int id;
};
