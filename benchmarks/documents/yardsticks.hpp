// Packaged libraries that work on any JSON text. They throw if they cannot.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace bench {

/// A job that parses the text into simdjson's document, with one parser.
std::function<void()> simdjson_parsing(std::string_view text);

/// A job that writes RapidJSON's document of the text, into one buffer.
std::function<void()> rapidjson_writing(const std::string& text);

/// Whether RapidJSON reads the same from both, with the keys in any order.
bool is_same_json(const std::string& one, const std::string& other);

} // namespace bench
