// The format's bytes: files that must load for ever, and files that must be refused.
#include "support/formats.hpp"
#include "support/scratch_folder.hpp"
#include "types/format_1.hpp"
#include "types/values.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

using namespace support;
using namespace std::string_literals;
using format_1::Everything;
using reflgen::ErrorCode;
namespace binary = reflgen::binary;

namespace {

std::string golden(const char* name) {
    return text_of(std::filesystem::path(REFLGEN_GOLDEN_DIR) / "format_1" / name);
}

std::string little_endian(std::uint64_t number, std::size_t size) {
    std::string bytes;
    for (; size > 0; --size, number >>= 8U) {
        bytes += static_cast<char>(number);
    }
    return bytes;
}

std::string varint(std::uint64_t number) {
    return number < 0x80 ? little_endian(number, 1)
                         : little_endian(number | 0x80U, 1) + varint(number >> 7U);
}

/// By docs/binary-format.md.
std::string file_of(const std::string& message, const std::string& schema, unsigned version = 1) {
    const std::string body = message + schema;
    const std::string head = "\x89RFG\r\n\x1A\n" + little_endian(version, 4) +
                             little_endian(message.size(), 4) + little_endian(schema.size(), 4) +
                             little_endian(XXH3_64bits(body.data(), body.size()), 8);
    return head + little_endian(XXH3_64bits(head.data(), head.size()), 4) + body;
}

template <class T = reflgen::Value> reflgen::Error refusal(const std::string& bytes) {
    const std::vector<char> exact(bytes.begin(), bytes.end());
    std::vector<reflgen::Error> warnings;
    return error_of(binary::read<T>({exact.data(), exact.size()}, {.warnings = &warnings}));
}

} // namespace

TEST_CASE("the files of format version 1 load, whole") {
    const auto as_stored = read<reflgen::Value>(golden("everything.json"));
    reflgen::Value expected = as_stored;
    expected.set("delay", "1500ms");
    for (const char* name : {"everything.json", "everything.bin", "everything_with_masks.bin"}) {
        CAPTURE(name);
        const auto [everything, warnings] = loaded<Everything>(golden(name));
        CHECK(read<reflgen::Value>(write(everything)) == expected);
        CHECK(warnings ==
              Texts{R"(objects[1].$typeName: unknown type "absent::Thing", whose data is kept)"});
        CHECK(loaded<reflgen::Value>(golden(name)).value ==
              (binary::is_binary(golden(name)) ? expected : as_stored));
    }
    auto reader = value_of(binary::MessageReader::from_schema(golden("points.schema")));
    CHECK(write(value_of(reader.read<std::vector<format_1::Point>>(golden("points.message")))) ==
          R"([{"x":1.5,"y":-2}])");
}

TEST_CASE("the example in docs/binary-format.md is what is written") {
    const std::string message = "\x00\x01\x00\x00\xC0\x3F\x00\x00\x00\xC0"s;
    const std::string schema = "\x03\x11\x01\x18\x0F"
                               "format_1::Point\x00\x00\x02\x01x\x02\x01y\x02\x0A"s;
    CHECK(saved_as(Format::Binary, std::vector<format_1::Point>{{1.5, -2}}) ==
          file_of(message, schema));
}

TEST_CASE("a binary file cut at any byte is refused as cut short") {
    const std::string whole = golden("everything.bin");
    CHECK(refusal("").cause() == "the data is empty");
    for (std::size_t size = 1; size < whole.size(); ++size) {
        CAPTURE(size);
        REQUIRE(refusal<Everything>(whole.substr(0, size))
                    .cause()
                    .starts_with("the data is cut short: it has "));
    }
}

TEST_CASE("a binary file with any one byte changed is refused as damaged") {
    std::string bytes = golden("everything.bin");
    std::size_t refused = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        for (unsigned step = 0; step < 256; ++step) {
            bytes[at] = static_cast<char>(static_cast<unsigned char>(bytes[at]) + 1);
            const reflgen::Result<Everything> result =
                step < 255 ? binary::read<Everything>(bytes) : reflgen::Error("whole");
            // Without its first letters, it could be any other file.
            const bool is_foreign = at >= 1 && at <= 3;
            refused +=
                result.error().code() == (is_foreign ? ErrorCode::Syntax : ErrorCode::Damaged) ? 1U
                                                                                               : 0U;
        }
    }
    CHECK(refused == 255 * bytes.size());
}

TEST_CASE("a file that is newer, foreign or mangled says which") {
    CHECK(refusal(file_of("", "", 3)).cause() ==
          "the data is in version 3 of the binary format, and this release of reflgen reads up to "
          "version 2; a newer program wrote it");
    CHECK(refusal(" \r\n").cause() == "the data is empty, but for white space");
    CHECK(refusal("\xEF\xBB\xBF{}").cause() ==
          "this looks like JSON, and is not reflgen's binary format");
    CHECK(refusal("\x89PNG\r\n\x1A\n").cause() == "this is not reflgen's binary format");
    std::string bytes = golden("everything.bin");
    CHECK(refusal(bytes + "\r\n").cause() == "the data is damaged: 2 bytes follow its end");
    CHECK(error_of(try_read<Everything>(bytes)).cause() ==
          "this is a binary file, not JSON; read it with reflgen::binary");
    CHECK(refusal<std::vector<game::V>>(saved_as(Format::Binary, std::vector<game::Tree>()))
              .cause() ==
          "the data is of another type: it is a list<game::Tree>, not a list<game::V>");
    CHECK(
        refusal(bytes.erase(4, 1)).cause() ==
        "the data is damaged: its first bytes have changed, as they do when it is treated as text");
}

TEST_CASE("behind a good checksum, no schema makes a value endless or free") {
    const auto cause = [](const std::string& schema) {
        return refusal(file_of("\0\0"s, schema)).cause();
    };
    CHECK(cause("\x01\x18\x01"
                "A\0\0\x01\x01"
                "a\0"s) == "the schema is damaged: a type holds itself, or nests too deep");
    CHECK(cause("\x01\x10\0"s) ==
          "the schema is damaged: an optional or a duration holds a type that it cannot");
    CHECK(cause("\x01\x11\x05") == "the schema is damaged: a type's number is too large");
    CHECK(cause(varint(1ULL << 60U)) == "the schema is damaged: it is cut short");
    // An array of 2^62 empty tuples.
    CHECK(cause("\x02\x12\x01" + varint(1ULL << 62U) + "\x13\0"s) ==
          "the data is cut short: a value runs past its end");
}

TEST_CASE("behind a good checksum, memory stays in proportion") {
    const std::string list_of_doubles = "\x02\x11\x01\x0B";
    CHECK(
        refusal<std::vector<double>>(file_of('\0' + varint(1ULL << 61U), list_of_doubles)).code() ==
        ErrorCode::Syntax);

    const std::string list_of_itself = "\x01\x11\0"s;
    CHECK(refusal(file_of('\0' + std::string(100'000, '\x01'), list_of_itself)).code() ==
          ErrorCode::Limit);

    // Each byte would bring a key of 20,000.
    const std::string long_key = "\x03\x11\x01\x18\x01"
                                 "A\0\0\x01"s +
                                 varint(20'000) + std::string(20'000, 'k') + "\x02\x01";
    CHECK(refusal(file_of('\0' + varint(10'000) + std::string(10'000, '\0'), long_key)).cause() ==
          "the data would grow to more than 1024 times its size");
}

TEST_CASE("behind a good checksum, damage names its place") {
    const reflgen::Error error =
        refusal<std::vector<bool>>(file_of("\0\x02\x01\x02"s, "\x02\x11\x01\x01"));
    CHECK(error.message() == "[1]: the data is damaged: a flag is neither 0 nor 1");
    CHECK(error.position().offset == 35);
}
