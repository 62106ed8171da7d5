// Which numbers a shape holds.
#pragma once

#include "model/schema.hpp"

namespace reflgen::lock {

/// Integers, floats, and bit-fields of integers. bool is none.
bool is_number(const model::Shape& shape);

bool is_integer(const model::Shape& shape);

/// Whether `to` holds each value of `from` exactly. Both must be numbers.
bool holds_all_numbers(const model::Shape& from, const model::Shape& to);

/// `integer` may be a bit-field.
bool holds_number(const model::Shape& integer, const Value& number);

} // namespace reflgen::lock
