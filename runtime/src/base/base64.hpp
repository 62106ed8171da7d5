// RFC 4648, with padding.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace reflgen::detail {

std::string encode_base64(std::string_view bytes);

/// The padding may be left out.
std::optional<std::string> decode_base64(std::string_view text);

} // namespace reflgen::detail
