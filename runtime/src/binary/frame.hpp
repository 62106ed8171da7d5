// A file is a header, a message and the message's schema.
#pragma once

#include <reflgen/result.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace reflgen::detail::binary {

inline constexpr std::size_t header_size = 32;

struct Frame {
    std::string_view message;
    std::string_view schema;
};

/// Checks the header and the checksum.
Result<Frame> open_frame(std::string_view file);

/// Fills in the header, for which the file has room.
void seal_frame(std::span<char> file, std::size_t schema_size, std::uint32_t version);

} // namespace reflgen::detail::binary
