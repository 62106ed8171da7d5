// Values in either format.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/object.hpp>
#include <reflgen/result.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::tool {

enum class Format { Json, Binary };

Format format_by_name(const std::filesystem::path& file);
Format format_by_content(std::string_view bytes);

/// Binary if the file begins so. It reads no further.
Format peek_format(const std::filesystem::path& file);

/// Warnings that came before an error are listed too.
Result<Object> decode(std::string_view bytes, const Type& type, const Context& context,
                      std::vector<Error>& warnings);

/// As `save` would write it.
Result<std::string> encode(Ref value, Format format, const Context& context);

} // namespace reflgen::tool
