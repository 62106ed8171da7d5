#include "support/formats.hpp"
#include "types/graphs.hpp"

#include <reflgen/std/all.hpp>

using namespace support;
using namespace std::string_literals;
using reflgen::Value;

TEST_CASE("MessagePack: numbers keep their kinds, and bytes are bin") {
    CHECK(
        value_of(reflgen::msgpack::write(std::tuple{-1, 1.0F, -0.0, std::vector{std::byte{7}}})) ==
        "\x94\xFF\xCA\x3F\x80\0\0\xCB\x80\0\0\0\0\0\0\0\xC4\x01\x07"s);
    CHECK(value_of(reflgen::msgpack::read<std::map<int, bool>>("\x81\x05\xC3")).at(5));
}

TEST_CASE("MessagePack: a mistake has its offset and its path") {
    const std::string bytes = value_of(reflgen::msgpack::write(
        std::tuple{std::string(300, 'a'), 70'000, 0.5, std::vector<std::byte>(2), true}));
    const auto error =
        error_of(reflgen::msgpack::read<std::tuple<std::string, int, double, Value, int>>(bytes));
    CHECK((error.path() == "[4]" && error.position().offset == bytes.size() - 1));
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        REQUIRE(error_of(reflgen::msgpack::read<Value>(bytes.substr(0, size))).code() ==
                reflgen::ErrorCode::Syntax);
    }
    CHECK(error_of(reflgen::msgpack::read<Value>(bytes + 'x')).cause() == "bytes follow the value");
    CHECK_FALSE(reflgen::msgpack::read<Value>("\xDD\xFF\xFF\xFF\xFF"));
    CHECK(error_of(reflgen::msgpack::read<Value>("\xA1\xFF")).code() ==
          reflgen::ErrorCode::Encoding);
    CHECK_FALSE(reflgen::msgpack::read<Value>("\x81\x90\x01"));
    CHECK(error_of(reflgen::msgpack::read<Value>(std::string(100'000, '\x91'))).code() ==
          reflgen::ErrorCode::Limit);
}
