#pragma once
#include "actor.gen.hpp"
#include <for_another_platform.h>

NOT_OURS(Plain) { int id; };
