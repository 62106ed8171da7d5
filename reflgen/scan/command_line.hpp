// Command lines as text.
#pragma once

#include <reflgen/result.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace reflgen::scan {

using Words = std::vector<std::string>;

/// Without a byte-order mark, which Windows' tools write.
Result<std::string> read_arguments_file(const std::string& file);

/// Splits as a shell would, and as GCC splits a response file.
Words shell_words(std::string_view text);

/// Splits as Windows programs do: a backslash is special only before a quote.
Words windows_words(std::string_view text);

/// By the rules of the system that this runs on.
Words native_words(std::string_view text);

} // namespace reflgen::scan
