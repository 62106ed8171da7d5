#pragma once

#include <cstddef>

namespace reflgen::detail {

/// The room that print_float needs.
inline constexpr std::size_t longest_number = 32;

/// Writes the fewest digits that read back bit for bit, as JSON, and returns their end.
/// NaN and the infinities are strings.
char* print_float(char* out, float number);
char* print_float(char* out, double number);

/// The double that those digits of a finite float stand for: 0.1F gives 0.1.
double widened_by_digits(float number);

} // namespace reflgen::detail
