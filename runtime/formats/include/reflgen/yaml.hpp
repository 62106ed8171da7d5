// YAML, with the functions, options and errors of <reflgen/json.hpp>. Link ReflGen::yaml.
#pragma once

#include <reflgen/format.hpp>

namespace reflgen::yaml {

REFLGEN_DETAIL_API const Format& format();

REFLGEN_FORMAT_FUNCTIONS(format())

} // namespace reflgen::yaml
