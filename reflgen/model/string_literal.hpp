// C++ string literals, as users write them in annotations and as we write them in generated code.
#pragma once

#include <reflgen/result.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace reflgen::model {

/// Plain, u8 and raw literals count.
bool starts_string_literal(std::string_view text);

/// The offset after the string or character literal at `at`, or else after that one byte.
std::size_t skip_literal_or_byte(std::string_view text, std::size_t at);

/// The bytes of one literal, or of several in a row.
Result<std::string> decode_string_literals(std::string_view text);

/// For the inside of a literal. Any bytes survive, and UTF-8 stays readable.
std::string escape_for_cpp(std::string_view text);

} // namespace reflgen::model
