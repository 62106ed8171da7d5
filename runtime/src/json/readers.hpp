// One ReadFunction for each kind of type.
#pragma once

#include "json/plan.hpp"

#include <reflgen/value.hpp>

namespace reflgen::detail::json {

/// For bool, the integers and the floats.
ReadFunction number_reader(Shape shape);

Token read_std_string(Reader& in, Token at, const Plan& plan, void* value);
Token read_string(Reader& in, Token at, const Plan& plan, void* value);
Token read_enum(Reader& in, Token at, const Plan& plan, void* value);
Token read_plain_class(Reader& in, Token at, const Plan& plan, void* value);
Token read_class(Reader& in, Token at, const Plan& plan, void* value);
Token read_sequence(Reader& in, Token at, const Plan& plan, void* value);
Token read_optional(Reader& in, Token at, const Plan& plan, void* value);
Token read_pointer(Reader& in, Token at, const Plan& plan, void* value);
Token read_adapter(Reader& in, Token at, const Plan& plan, void* value);
Token read_value(Reader& in, Token at, const Plan& plan, void* value);
Token read_opaque(Reader& in, Token at, const Plan& plan, void* value);

/// Reads any JSON, and checks it as strictly as the others do. With no `value` it only checks.
Token read_any(Reader& in, Token at, Value* value);

/// The token after null or Piccolo's empty pointer, or `at` itself if neither is there.
Token skip_empty_pointer(Reader& in, Token at);

} // namespace reflgen::detail::json
