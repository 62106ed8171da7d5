// All that Piccolo's annotated headers need.
#pragma once

#include "runtime/core/meta/json.h"
#include "runtime/core/meta/reflection/macros.h"
#include "runtime/core/meta/reflection/raw_pointer.h"
#include "runtime/core/meta/reflection/reflection_ptr.h"
#include "runtime/core/meta/reflection/tuples.h"
#include "runtime/core/meta/reflection/type_meta.h"

// Piccolo's code counts on getting these from here.
#include <functional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
