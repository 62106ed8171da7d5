// What a script includes. docs/scripts.md is its manual.
#pragma once

#include "function/gameplay/script_world.hpp"
#include "function/transform/transform_component.hpp"

#include <reflgen/ptr.hpp>
#include <reflgen/std/all.hpp>

#include <stdexcept>
