// A shape in a lock, in a message, and as a variant's alternative.
#pragma once

#include "model/schema.hpp"

#include <reflgen/result.hpp>

#include <string>

namespace reflgen::lock {

/// "i32", "game::Item" or ["array", "f32", 3].
Value shape_to_value(const model::Shape& shape);
Result<model::Shape> shape_from_value(const Value& value);

/// For people: "array<f32,3>".
std::string describe(const model::Shape& shape);

/// What "$typeName" holds for it, by the grammar in docs/annotations.md.
std::string name_in_files(const model::Shape& shape, const model::Schema& schema);

} // namespace reflgen::lock
