#include "secret.gen.hpp"

static_assert(reflgen::Operator<Secret>::name == "Secret");
