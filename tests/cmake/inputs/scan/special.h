#pragma once
#include "storage.h"
#include <reflgen/annotations.hpp>

template <> struct Storage<int> { using Type = double; };
STRUCT(Special) { Storage<int>::Type wide; };
