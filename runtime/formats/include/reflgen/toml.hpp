// TOML, with the functions, options and errors of <reflgen/json.hpp>. Link ReflGen::toml.
#pragma once

#include <reflgen/format.hpp>

namespace reflgen::toml {

const Format& format();

REFLGEN_FORMAT_FUNCTIONS(format())

} // namespace reflgen::toml
