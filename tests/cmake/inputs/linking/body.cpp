#include "body.h"
#include <reflgen/registry.hpp>

bool physics_finds(const char* name) { return reflgen::find_type(name) != nullptr; }
