#pragma once

#include <cstdint>
#include <string_view>

namespace reflgen::detail::binary {

/// XXH3-64, with the widest vector instructions that this processor has.
std::uint64_t checksum(std::string_view bytes);

} // namespace reflgen::detail::binary
