// Each is spelled as its header is.
#include "added_later.gen.hpp"
#include "engine/core/body.gen.hpp"
#include "light.gen.hpp"
#include "outside/outsider.gen.hpp"
#include "set/shown.gen.hpp"

static_assert(reflgen::Operator<AddedLater>::name == "AddedLater");
static_assert(reflgen::Operator<Body>::name == "Body");
static_assert(reflgen::Operator<Light>::name == "Light");
static_assert(reflgen::Operator<Outsider>::name == "Outsider");
static_assert(reflgen::Operator<Shown>::name == "Shown");
