#pragma once

#include "dice.hpp"

#include <reflgen/ref.hpp>

namespace support {

/// Gives a default value random content, through the run-time API alone. Containers and pointers
/// stay empty from `depth` levels down.
void fill(reflgen::Ref value, Dice& dice, int depth);

} // namespace support
