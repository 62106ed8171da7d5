#pragma once

#include <reflgen/context.hpp>
#include <reflgen/type.hpp>
#include <reflgen/value.hpp>

namespace reflgen::tool {

/// The JSON Schema (2020-12) of a type's files. Adapters get the context to save defaults with.
Value json_schema(const Type& type, const Context& context);

} // namespace reflgen::tool
