// Command lines as text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace reflgen::scan {

using Words = std::vector<std::string>;

/// Splits as a shell would, and as GCC splits a response file.
Words shell_words(std::string_view text);

/// Splits as Windows programs do: a backslash is special only before a quote.
Words windows_words(std::string_view text);

/// By the rules of the system that this runs on.
Words native_words(std::string_view text);

} // namespace reflgen::scan
