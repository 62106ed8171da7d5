#include "checks.hpp"
#include "foreign.hpp"

using namespace support;
using namespace std::chrono_literals;

TEST_CASE("wide strings, times, bit sets and complex numbers") {
    foreign::Standard value{
        L"Ærø 🎲",      u8"é", u"🎲", U"🎲", std::chrono::sys_days(1999y / 12 / 31) + 1s,
        2024y / 2 / 29, 5,     {1, 2}};
    check_stored(EACH_FORMAT(), value,
                 R"({"wide":"Ærø 🎲","u8":"é","u16":"🎲","u32":"🎲","born":"1999-12-31T00:00:01Z",)"
                 R"("day":"2024-02-29","seen":"0000000101","phase":[1,2]})");
    CHECK(read<std::u16string>(R"("🎲")").size() == 2);
    CHECK(part(reflgen::Ref{value}, "wide").get<std::string>().value() == "Ærø 🎲");
    check_patched(value, foreign::Standard());
    CHECK(error_of(reflgen::json::write(std::u16string{0xD83C})).code() ==
          reflgen::ErrorCode::Encoding);
}

TEST_CASE("a time is read in any zone, and only if it is exact") {
    using Seconds = std::chrono::sys_seconds;
    using Fine = std::chrono::sys_time<std::chrono::nanoseconds>;
    CHECK(rewrite<Seconds>(R"("1999-12-31T23:30:00-01:00")") == R"("2000-01-01T00:30:00Z")");
    CHECK(rewrite<Seconds>(R"("1969-12-31 23:59:59.000z")") == R"("1969-12-31T23:59:59Z")");
    CHECK(rewrite<Fine>(R"("1969-12-31T23:59:59.25Z")") == R"("1969-12-31T23:59:59.250Z")");
    CHECK(rewrite<std::chrono::sys_days>(R"("0001-02-03")") == R"("0001-02-03T00:00:00Z")");
    CHECK(read<Fine>(write(Fine::min())) == Fine::min());
    CHECK(read<Fine>(write(Fine::max())) == Fine::max());
    for (const char* text : {"1999-13-01T00:00:00Z", "1999-02-29T00:00:00Z", "1999-01-01T24:00:00Z",
                             "1999-01-01T00:00:00", "1999-01-01", "", "1999-01-01T00:00:00.Z"}) {
        CHECK(read_error<Seconds>(write(std::string(text))).find("is not a time with its zone") !=
              std::string::npos);
    }
    CHECK(error_of(try_read<Seconds>(R"("1999-01-01T00:00:00.5Z")")).cause() ==
          R"("1999-01-01T00:00:00.5Z" is more precise than this field)");
    CHECK(error_of(try_read<Fine>(R"("2262-04-11T23:47:16.854775808Z")")).code() ==
          reflgen::ErrorCode::OutOfRange);
    CHECK(error_of(try_read<Fine>(R"("1677-09-21T00:12:43.145224191Z")")).code() ==
          reflgen::ErrorCode::OutOfRange);
    CHECK(error_of(reflgen::json::write(Seconds::max())).cause() ==
          "RFC 3339 has only the years 0 to 9999");
    CHECK(error_of(reflgen::json::write(2023y / 2 / 29)).cause() == "there is no such date");
    CHECK(rewrite<std::chrono::year_month_day>(write(std::chrono::year_month_day{})) ==
          R"("0000-00-00")");
}

TEST_CASE("a bit set may change its size, and loses no bit") {
    const Format format = EACH_FORMAT();
    const std::bitset<200> many = std::bitset<200>().set(199).set(0);
    CHECK(changed<std::bitset<200>>(format, many) == many);
    CHECK(changed<std::bitset<4>>(format, std::bitset<200>(9)) == 9);
    CHECK(changed<std::bitset<200>>(format, std::bitset<4>(9)) == 9);
    CHECK(change_error<std::bitset<4>>(format, many) == "bit 199 is set, and there are only 4");
    CHECK(change_error<std::bitset<4>>(format, std::string("12")) ==
          "expected a string of the digits 0 and 1");
}

TEST_CASE("an atomic is stored as its value") {
    foreign::Switch on;
    on.muted = true;
    CHECK(write(on) == R"({"muted":true})");
    foreign::Switch loaded;
    value_of(load_into(saved_as(EACH_FORMAT(), on), reflgen::Ref{loaded}));
    CHECK(reflgen::equal(on, loaded));
    CHECK(value_of(reflgen::clone(reflgen::Ref{on})).as<foreign::Switch>()->muted);
}

TEST_CASE("reading keeps a container's allocator") {
    const std::string json =
        R"({"names":["a name too long to be stored inline"],"lists":{"key":[1]}})";
    std::pmr::monotonic_buffer_resource pool;
    foreign::Pooled pooled{decltype(pooled.names)(&pool), decltype(pooled.lists)(&pool)};
    value_of(load_into(saved_as(EACH_FORMAT(), read<foreign::Pooled>(json)), reflgen::Ref{pooled}));
    CHECK(write(pooled) == json);
    CHECK(pooled.names[0].get_allocator().resource() == &pool);
    CHECK(pooled.lists.begin()->first.get_allocator().resource() == &pool);
    CHECK(pooled.lists.begin()->second.get_allocator().resource() == &pool);
}

TEST_CASE("an optional Value tells absent from null") {
    const Format format = EACH_FORMAT_WITH_NULL();
    const foreign::Loose nulls{reflgen::Value(), reflgen::Value()};
    check_stored(format, foreign::Loose{}, R"({"always":null})");
    check_stored(format, foreign::Loose{1, reflgen::Value::Array{2}},
                 R"({"always":1,"extras":[2]})");
    check_stored(format, nulls,
                 R"({"always":{"$typeName":"value","$context":null},"extras":null})");
    CHECK(reflgen::equal(changed<foreign::Loose>(format, nulls), nulls));
    check_same_tree(nulls);
}
