#pragma once
#include "build.h"
#include <reflgen/annotations.hpp>

enum { Off };
STRUCT(Actor) { int id; };
