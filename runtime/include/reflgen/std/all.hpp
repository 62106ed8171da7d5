// The traits of all standard types. Generated code includes only those that it needs.
#pragma once

#include <reflgen/std/optional.hpp>
#include <reflgen/std/string.hpp>
#include <reflgen/std/vector.hpp>
