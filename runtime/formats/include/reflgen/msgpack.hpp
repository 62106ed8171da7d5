// MessagePack, with the functions, options and errors of <reflgen/json.hpp>. Link ReflGen::msgpack.
#pragma once

#include <reflgen/format.hpp>

namespace reflgen::msgpack {

const Format& format();

REFLGEN_FORMAT_FUNCTIONS(format())

} // namespace reflgen::msgpack
