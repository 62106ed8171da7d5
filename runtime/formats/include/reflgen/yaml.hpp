// YAML, with the functions, options and errors of <reflgen/json.hpp>. Link ReflGen::yaml.
#pragma once

#include <reflgen/format.hpp>

namespace reflgen::yaml {

const Format& format();

REFLGEN_FORMAT_FUNCTIONS(format())

} // namespace reflgen::yaml
