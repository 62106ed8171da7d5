// Each short cut, against a plain way to the same result, on random values.
#include "maker.hpp"
#include "support/json_checks.hpp"
#include "types/scene.hpp"

#include <reflgen/binary.hpp>
#include <reflgen/std/all.hpp>

#include <charconv>
#include <cmath>
#include <random>

using namespace support;

namespace {

template <class Number> std::string by_to_chars(Number number, auto... format) {
    std::array<char, 64> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), number, format...).ptr};
}

/// With no sign, point or exponent, and no zeros at either end.
std::string significant_digits(std::string text) {
    text.resize(std::min(text.find('e'), text.size()));
    std::erase_if(text, [](char letter) { return letter == '-' || letter == '.'; });
    text.erase(0, text.find_first_not_of('0'));
    return text.erase(text.find_last_not_of('0') + 1);
}

std::string plainly_quoted(std::string_view text) {
    std::string out = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') {
            out += {'\\', byte};
        } else if (byte == '\n' || byte == '\x1f') {
            out += byte == '\n' ? "\\n" : "\\u001f";
        } else {
            out += byte;
        }
    }
    return out + '"';
}

struct Length {
    std::size_t operator()(const std::string& text) const { return text.size(); }
    bool operator()(const std::string& one, const std::string& other) const {
        return one.size() == other.size();
    }
};

} // namespace

TEMPLATE_TEST_CASE("floats get the digits that to_chars gives them", "", float, double) {
    std::mt19937_64 random(4);
    for (int count = 0; count < 30'000; ++count) {
        // Half have few bits, among which are the ties.
        const std::uint64_t bits = random() >> (count % 2 == 0 ? 11 : 11 + random() % 53);
        const TestType number =
            std::ldexp(static_cast<TestType>(bits), static_cast<int>(random() % 120) - 100);
        const std::string text = write(number);
        CAPTURE(text);
        REQUIRE(significant_digits(text) ==
                significant_digits(by_to_chars(number, std::chars_format::scientific)));
        REQUIRE(read<std::vector<TestType>>('[' + text + ']').at(0) == number);
    }
}

TEST_CASE("long decimals read as the C library reads them") {
    std::mt19937_64 random(5);
    std::string list = "[";
    std::vector<double> expected;
    for (int count = 0; count < 40'000; ++count) {
        // From 2^53 on, every other whole number is a tie.
        std::string text = std::to_string((random() >> (4 + random() % 10)) + 10);
        text.insert(1 + random() % (text.size() - 1), count % 4 == 0 ? "" : ".");
        expected.push_back(std::strtod(text.c_str(), nullptr));
        list.append(text).append(",");
    }
    list.back() = ']';
    CHECK(read<std::vector<double>>(list) == expected);
}

TEMPLATE_TEST_CASE("integers of every length are written and read", "", std::int8_t, std::uint16_t,
                   std::int32_t, std::int64_t, std::uint64_t) {
    std::mt19937_64 random(6);
    std::vector<TestType> numbers;
    for (std::uint64_t power = 1; power < 1'000'000'000'000'000'000; power *= 10) {
        for (const std::uint64_t bits : {power - 1, power, 0 - power, random() % power, random()}) {
            numbers.push_back(static_cast<TestType>(bits));
        }
    }
    std::string text;
    for (const TestType number : numbers) {
        text += (text.empty() ? '[' : ',') + by_to_chars(number);
    }
    CHECK(write(numbers) == text + ']');
    CHECK(read<std::vector<TestType>>(text + ']') == numbers);
}

TEST_CASE("a list of numbers reads as a deque of them does, whatever stands in it") {
    const std::array parts{"1", "1", "-20", "1e2",   ",",       ",",  ",",
                           " ", "]", "[",   "/*,*/", "\"NaN\"", "1.5"};
    std::mt19937 random(7);
    const auto outcome = [](const auto& result) {
        return result ? write(*result) : result.error().message();
    };
    for (int count = 0; count < 4'000; ++count) {
        std::string text = "[[";
        for (auto size = random() % 7; size > 0; --size) {
            text += parts.at(random() % parts.size());
        }
        text += count % 8 == 0 ? "" : "],[1,2]]";
        CAPTURE(text);
        REQUIRE(outcome(try_read<std::vector<std::vector<int>>>(text)) ==
                outcome(try_read<std::vector<std::deque<int>>>(text)));
        REQUIRE(outcome(try_read<std::vector<std::array<double, 2>>>(text)) ==
                outcome(try_read<std::vector<std::tuple<double, double>>>(text)));
    }
}

TEST_CASE("an escape or a stray byte is found at any place in a string", "[index]") {
    for (std::size_t size = 1; size < 50; ++size) {
        for (std::size_t at = 0; at < size; ++at) {
            for (const char* odd : {"\"", "\\", "\n", "\x1f", "é", "é\n"}) {
                const std::string text = std::string(size, 'a').replace(at, 1, odd);
                REQUIRE(write(text) == plainly_quoted(text));
                REQUIRE(read<std::string>(write(text)) == text);
            }
            const std::string stray = std::string(size, 'a').replace(at, 1, "\xC3");
            REQUIRE(error_of(reflgen::json::write(stray)).code() == reflgen::ErrorCode::Encoding);
            REQUIRE(value_of(reflgen::json::write(stray, {.replace_invalid_utf8 = true})) ==
                    plainly_quoted(std::string(stray).replace(at, 1, "\xEF\xBF\xBD")));
        }
    }
}

TEST_CASE("text that is dense with escapes is written plainly, and fits a limit of its size") {
    const std::array parts{"\"", "\\", "\n", "\x1f", "é", "a", "seven.."};
    std::mt19937 random(8);
    for (int count = 0; count < 2'000; ++count) {
        std::string text;
        for (auto size = random() % 60; size > 0; --size) {
            text += parts.at(random() % parts.size());
        }
        const std::string quoted = plainly_quoted(text);
        REQUIRE(value_of(reflgen::json::write(text, {.max_bytes = quoted.size()})) == quoted);
        REQUIRE_FALSE(reflgen::json::write(text, {.max_bytes = quoted.size() - 1}));
        REQUIRE(read<std::string>(quoted) == text);
    }
}

TEST_CASE("a character that is split over two strings is refused, at the first") {
    const auto error =
        error_of(reflgen::json::write(std::vector<std::string>{"é", "\xC3", "\xA9"}));
    CHECK(error.code() == reflgen::ErrorCode::Encoding);
    CHECK(error.path() == "[1]");
}

TEST_CASE("string keys read as wide ones do, whatever stands in them") {
    const std::array parts{R"("a":1)",     R"("\u0061":2)",
                           R"("$$ref":3)", R"("$schema":"s")",
                           R"("":4)",      R"("b" :5)",
                           R"("c"/**/:6)", R"("\x":7)",
                           R"("d")",       R"("a key of more than one block":8)"};
    std::mt19937 random(9);
    const auto outcome = [](const auto& result) {
        return result ? write(*result) : result.error().message();
    };
    for (int count = 0; count < 1'000; ++count) {
        std::string text = "{";
        for (auto size = random() % 4 + 1; size > 0; --size) {
            text.append(parts.at(random() % parts.size())).append(size > 1 ? "," : "}");
        }
        CAPTURE(text);
        REQUIRE(outcome(try_read<std::map<std::string, int>>(text)) ==
                outcome(try_read<std::map<std::u32string, int>>(text)));
    }
}

TEMPLATE_TEST_CASE("a vector that was copied as bytes is an ordinary one", "", std::uint8_t, double,
                   game::Vector3) {
    for (const std::size_t size : {0U, 1U, 3U, 1000U}) {
        std::vector<TestType> source(size, TestType{7});
        const std::string bytes = value_of(reflgen::binary::write(source));
        std::array copies{value_of(reflgen::clone(source)), std::vector<TestType>(),
                          std::vector<TestType>(2)};
        value_of(reflgen::binary::read_into(bytes, copies[1]));
        value_of(reflgen::binary::read_into(bytes, copies[2]));
        source.push_back(TestType{9});
        for (std::vector<TestType>& copy : copies) {
            copy.push_back(TestType{9});
            CHECK(copy == source);
        }
    }
}

TEMPLATE_TEST_CASE("an optional is empty just when it says so", "", bool, double, std::string,
                   (std::array<char, 3>), (std::pair<double, bool>), std::tuple<>) {
    std::vector<std::optional<TestType>> list(3, TestType{});
    list[1].reset();
    const auto copy = value_of(reflgen::clone(list));
    CHECK(copy == list);
    CHECK(read<decltype(list)>(write(list)) == list);
    CHECK(value_of(reflgen::binary::read<decltype(list)>(value_of(reflgen::binary::write(list)))) ==
          list);
    CHECK(reflgen::equal(list, copy));
    list[1].emplace();
    CHECK_FALSE(reflgen::equal(list, copy));
}

TEST_CASE("each stray key has its own warning, with its column in characters") {
    std::vector<reflgen::Error> warnings;
    value_of(reflgen::json::read<std::vector<game::Vector3>>(
        R"([{"w":"éééééééééé€"},{"w":1},{"xx":1}])", {.warnings = &warnings}));
    REQUIRE(warnings.size() == 3);
    CHECK(warnings[1].cause() == warnings[0].cause());
    CHECK(warnings[1].path() == "[1].w");
    CHECK(warnings[1].position().column == 23);
    CHECK(warnings[2].cause().starts_with(R"(unknown key "xx")"));
}

TEST_CASE("plain values whose bytes differ may be equal") {
    const std::vector<game::Vector3> points{{0, 1, 2}, {3, 4, 5}};
    auto other = value_of(reflgen::clone(points));
    other[0].x = -0.0F;
    CHECK(reflgen::equal(points, other));
    other[1].z = 6;
    CHECK_FALSE(reflgen::equal(points, other));
}

TEST_CASE("a typed value's diff has the operations of its tree's") {
    const auto operations = [](const auto& from, const auto& to) {
        const auto list = read<reflgen::Value>(value_of(reflgen::diff(from, to)));
        std::multiset<std::string> texts;
        for (const reflgen::Value& operation : *list.as_array()) {
            texts.insert(write(operation));
        }
        return texts;
    };
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Maker maker(seed);
        const game::Tree from = maker.tree(2);
        game::Tree to = seed % 2 == 0 ? maker.tree(2) : value_of(reflgen::clone(from));
        reflgen::for_each<float>(to, [&, count = seed](float& number) mutable {
            number = ++count % 5 == 0 ? 7.5F : number;
        });
        REQUIRE(operations(from, to) ==
                operations(value_of(reflgen::to_value(from)), value_of(reflgen::to_value(to))));
        game::Tree patched = value_of(reflgen::clone(from));
        value_of(reflgen::patch(patched, value_of(reflgen::diff(from, to))));
        REQUIRE(patched == to);
    }
}

TEST_CASE("a diff sees a new key that its map takes for the old one") {
    using Map = std::unordered_map<std::string, int, Length, Length>;
    CHECK(value_of(reflgen::diff(Map{{"Key", 1}}, Map{{"key", 1}})) ==
          R"([{"op":"remove","path":"/Key"},{"op":"add","path":"/key","value":1}])");
}
