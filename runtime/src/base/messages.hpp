// Parts of error messages. Each is of bounded size, whatever the input holds.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace reflgen::detail {

/// Cut short if long, and with control characters and stray bytes made visible.
std::string excerpt(std::string_view text);

/// An excerpt in double quotes.
std::string in_quotes(std::string_view text);

/// The name that `typed` is most likely a slip for, or an empty one.
std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> names);

/// `; did you mean "name"?`, or nothing.
std::string suggestion(std::string_view typed, std::span<const std::string_view> names);

/// `"a", "b" or "c"`, and the number left out if there are many.
std::string choices(std::span<const std::string_view> names);

/// Appends `.key`, or `["key"]` if the key is no plain word.
void append_key_to_path(std::string& path, std::string_view key);
void append_index_to_path(std::string& path, std::size_t index);

/// Drops the middle of a very long path.
std::string shortened_path(std::string_view path);

std::string too_deep(std::size_t max_depth);
std::string too_large(std::size_t max_bytes);

} // namespace reflgen::detail
