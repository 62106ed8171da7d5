// A fuzzer cannot guess a checksum. So its input is a binary file without the header, but for the
// size of the message, and we put the header back.
#pragma once

#include <string>
#include <string_view>

namespace fuzz {

struct Contents {
    std::string_view message;
    std::string_view schema;
};

/// A binary file with a right header, whatever it holds.
std::string seal(Contents contents, unsigned version = 2);
Contents unseal(std::string_view file);

/// Two bytes for the size of the message, the message, and the schema.
std::string to_input(Contents contents);
Contents from_input(std::string_view input);

} // namespace fuzz
