#include "expected.hpp"
#include "filler.hpp"
#include "support/json_checks.hpp"

using namespace support;
using reflgen::Object;

namespace {

const reflgen::Type& type_named(const char* name) {
    const reflgen::Type* type = reflgen::find_type(name);
    REQUIRE(type != nullptr);
    return *type;
}

Object random_value(const reflgen::Type& type, Dice& dice) {
    Object made = value_of(type.create());
    fill(made.ref(), dice, 3);
    return made;
}

std::string text_of(const Object& value) {
    return value_of(reflgen::json::write(value.ref(), {.sort_unordered = true}));
}

void check_same(const Object& left, const Object& right) {
    REQUIRE(text_of(left) == text_of(right));
    REQUIRE(reflgen::equal(left.ref(), right.ref()));
}

} // namespace

TEST_CASE("every class of the random headers is registered, with all its fields") {
    for (const auto& [name, field_count] : expected_classes()) {
        INFO(name);
        CHECK(type_named(name).fields().size() == field_count);
    }
    CHECK(reflgen::Registry::global().conflicts().empty());
}

TEST_CASE("their random values survive JSON, clone, and diff and patch") {
    Dice dice(1);
    for (const ExpectedClass& expected : expected_classes()) {
        INFO(expected.name);
        const reflgen::Type& type = type_named(expected.name);
        int different = 0;
        for (int round = 0; round < 6; ++round) {
            const Object value = random_value(type, dice);
            Object other = random_value(type, dice);
            const bool is_different = text_of(value) != text_of(other);
            different += is_different ? 1 : 0;
            REQUIRE(reflgen::equal(value.ref(), std::as_const(other).ref()) != is_different);

            Object loaded = value_of(type.create());
            value_of(reflgen::json::read_into(text_of(value), loaded.ref(), {.strict = true}));
            check_same(loaded, value);
            check_same(value_of(reflgen::clone(value.ref())), value);

            value_of(
                reflgen::patch(other.ref(), value_of(reflgen::diff(other.ref(), value.ref()))));
            check_same(other, value);
        }
        CHECK(different > 0);
    }
}
