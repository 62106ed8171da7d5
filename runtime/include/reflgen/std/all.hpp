// The traits of all standard types. Generated code includes only those that it needs.
#pragma once

#include <reflgen/std/array.hpp>
#include <reflgen/std/atomic.hpp>
#include <reflgen/std/bitset.hpp>
#include <reflgen/std/chrono.hpp>
#include <reflgen/std/complex.hpp>
#include <reflgen/std/deque.hpp>
#include <reflgen/std/filesystem.hpp>
#include <reflgen/std/list.hpp>
#include <reflgen/std/map.hpp>
#include <reflgen/std/memory.hpp>
#include <reflgen/std/optional.hpp>
#include <reflgen/std/set.hpp>
#include <reflgen/std/string.hpp>
#include <reflgen/std/tuple.hpp>
#include <reflgen/std/unordered_map.hpp>
#include <reflgen/std/unordered_set.hpp>
#include <reflgen/std/variant.hpp>
#include <reflgen/std/vector.hpp>
#include <reflgen/std/wide_string.hpp>
