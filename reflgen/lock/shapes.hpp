// How a shape is spelled, and which numbers it holds.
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

/// Whether it only says how its one part is written.
inline bool is_spelling(const model::Shape& shape) {
    return shape.kind == "as_number" || shape.kind == "as_array" || shape.kind == "tagged" ||
           shape.kind == "untagged";
}

inline const model::Shape& without_spelling(const model::Shape& shape) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): shapes belong to the locks.
    return is_spelling(shape) ? shape.parts[0] : shape;
}

/// Integers, floats, and bit-fields of integers. bool is none.
bool is_number(const model::Shape& shape);

bool is_integer(const model::Shape& shape);

/// Whether `to` holds each value of `from` exactly. Both must be numbers.
bool holds_all_numbers(const model::Shape& from, const model::Shape& to);

/// `integer` may be a bit-field.
bool holds_number(const model::Shape& integer, const Value& number);

} // namespace reflgen::lock
