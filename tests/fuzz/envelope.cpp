#include "envelope.hpp"

#include <xxhash.h>

#include <cstdint>

namespace fuzz {
namespace {

constexpr std::string_view magic = "\x89RFG\r\n\x1A\n";
constexpr std::size_t message_size_offset = 12;
constexpr std::size_t header_size = 32;
constexpr std::size_t input_prefix_size = 2;

std::string little_endian(std::uint64_t number, std::size_t size) {
    std::string bytes;
    for (; bytes.size() < size; number >>= 8U) {
        bytes += static_cast<char>(number);
    }
    return bytes;
}

std::size_t number_in(std::string_view bytes) {
    std::size_t number = 0;
    for (std::size_t index = bytes.size(); index-- > 0;) {
        number = number << 8U | static_cast<unsigned char>(bytes[index]);
    }
    return number;
}

Contents split(std::string_view bytes, std::size_t message_size) {
    const std::string_view message = bytes.substr(0, message_size);
    return {message, bytes.substr(message.size())};
}

} // namespace

std::string seal(Contents contents, unsigned version) {
    const std::string body = std::string(contents.message).append(contents.schema);
    std::string header(magic);
    header += little_endian(version, 4);
    header += little_endian(contents.message.size(), 4);
    header += little_endian(contents.schema.size(), 4);
    header += little_endian(XXH3_64bits(body.data(), body.size()), 8);
    header += little_endian(XXH3_64bits(header.data(), header.size()), 4);
    return header + body;
}

Contents unseal(std::string_view file) {
    return split(file.substr(header_size), number_in(file.substr(message_size_offset, 4)));
}

std::string to_input(Contents contents) {
    return little_endian(contents.message.size(), input_prefix_size)
        .append(contents.message)
        .append(contents.schema);
}

Contents from_input(std::string_view input) {
    const std::string_view prefix = input.substr(0, input_prefix_size);
    return split(input.substr(prefix.size()), number_in(prefix));
}

} // namespace fuzz
