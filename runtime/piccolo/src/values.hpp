// Objects to and from trees, by Piccolo's rules.
#pragma once

#include <reflgen/ref.hpp>
#include <reflgen/value.hpp>

namespace reflgen::piccolo {

Result<Value> to_value(Ref object);
/// Null members and unknown keys are passed over.
Result<void> from_value(const Value& value, Ref object);

} // namespace reflgen::piccolo
