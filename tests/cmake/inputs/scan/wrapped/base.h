#pragma once
#include <reflgen/annotations.hpp>

#define ASSET(name) STRUCT(name, Fields)
#define STREAMED_ASSET(name) ASSET(name)
