#include "built.hpp"
#include "checks.hpp"
#include "spelled.hpp"

using namespace support;

TEST_CASE("OmitEmpty leaves out what is empty, unless its default is not") {
    const Format format = EACH_FORMAT();
    spelled::Sparse empty;
    empty.usual.clear();
    check_stored(format, empty, R"({"count":0,"usual":[],"needed":[]})");
    const std::string json =
        R"({"count":1,"name":"a","limit":0,"boxed":0,"table":{"1":2},"usual":[1],"needed":[]})";
    auto full = read<spelled::Sparse>(json);
    check_stored(format, full, json);

    value_of(load_into(saved_as(format, empty), reflgen::Ref{full}));
    CHECK(reflgen::equal(full, empty));
    check_patched(full, read<spelled::Sparse>(json));
    check_patched(full, empty);
}

TEST_CASE("OmitDefault leaves out what equals the class's own default") {
    const Format format = EACH_FORMAT_WITH_NULL();
    check_stored(format, spelled::Settings(), "{}");
    spelled::Settings other{2, -0.0F, {1, 3}, std::nullopt, spelled::Side::Left};
    check_stored(format, other,
                 R"({"volume":2,"pan":-0.0,"at":{"x":1,"y":3},"limit":null,"side":"Left"})");
    check_stored(format, spelled::Profile{{}}, R"({"settings":{}})");
    CHECK(changed<spelled::Profile>(format, spelled::Profile{{}}).settings.volume == 1);
    check_patched(other, spelled::Settings());
}

TEST_CASE("a default that differs each time is never left out") {
    for (int ahead = 0; ahead < 4; ++ahead) {
        const spelled::Serial serial{spelled::next_serial() + ahead};
        CHECK(write(serial) != "{}");
    }
}

TEST_CASE("omit_defaults leaves out only what a read would fill in") {
    const Format format = EACH_FORMAT();
    const auto check = [&](const spelled::Nested& value, std::string_view json) {
        CHECK(reflgen::json::write(value, {.omit_defaults = true}).value() == json);
        CHECK(reflgen::equal(
            value_of(try_load<spelled::Nested>(saved_as(format, value, {.omit_defaults = true}))),
            value));
    };
    check({}, "{}");
    check({.at = {0, 2},
           .list = {{0, 5}},
           .held = spelled::PlainVec{0, 4},
           .maybe = spelled::PlainVec{}},
          R"({"at":{"x":0},"list":[{"y":5}],"held":{"x":0,"y":4},"maybe":{}})");
    CHECK(reflgen::json::write(spelled::Sparse(), {.omit_defaults = true}).value() ==
          R"({"needed":[]})");
}

TEST_CASE("a filter is given the very fields that the type lists") {
    const reflgen::Field* level = reflgen::type_of<built::Badge>().find_field("level");
    const reflgen::FieldFilter only_level = [&](const reflgen::Field& field) {
        return &field == level;
    };
    const std::string data =
        saved_as(EACH_FORMAT(), built::Badge{"Ada", 3}, {.filter = only_level});
    CHECK(write(value_of(try_load<built::Badge>(data))) == R"({"owner":"nobody","level":3})");
}
