// Types that change between a save and a load.
#include "support/formats.hpp"
#include "types/after.hpp"
#include "types/before.hpp"
#include "types/shapes.hpp"
#include "types/standard.hpp"

using namespace support;
using game::Vector3;

TEST_CASE("fields are added, removed, reordered, renamed, widened and moved to a base") {
    const Format format = EACH_FORMAT();
    const before::Hero hero{200, {"ring"}, -3, 1.5F, before::Mood::Angry, before::Access{3}, 4, {}};
    const auto [champion, warnings] = loaded<after::Champion>(saved_as(format, hero));
    CHECK(
        write(champion) ==
        R"({"age":-3,"rank":4,"access":"Write|Read","mood":"Furious","mana":50,"speed":1.5,"health":200})");
    CHECK(warnings == Texts{R"(loot: unknown key "loot" in after::Champion)"});
    CHECK(change_error<after::Champion>(format, hero) == warnings.at(0));
}

TEST_CASE("an enumerator that is gone is an error, or with a Fallback a warning") {
    const Format format = EACH_FORMAT();
    before::Hero hero;
    hero.mood = before::Mood::Bored;
    const auto [champions, warnings] =
        loaded<std::vector<after::Champion>>(saved_as(format, std::vector{before::Hero(), hero}));
    CHECK(champions.at(1).mood == after::Mood::Calm);
    CHECK(warnings.back() == R"([1].mood: "Bored" is not a after::Mood; its fallback is "Calm")");
    // Binary warns once for the field, and the others at each object.
    CHECK(warnings.size() == (format == Format::Binary ? 2 : 3));
}

TEST_CASE("numbers convert when they fit") {
    const Format format = EACH_FORMAT();
    CHECK(changed<std::int8_t>(format, -128LL) == -128);
    CHECK(changed<std::uint64_t>(format, 1e19) == 10'000'000'000'000'000'000U);
    CHECK(changed<int>(format, -3.0F) == -3);
    CHECK(changed<float>(format, 0.1) == 0.1F);
    CHECK(changed<double>(format, ~0ULL >> 1U) == 0x1p63);
    CHECK(std::isinf(changed<float>(format, std::numeric_limits<double>::infinity())));
    CHECK(change_error<std::vector<std::uint8_t>>(format, std::vector{1, 300}) ==
          "[1]: 300 is out of range for u8 (0 to 255)");
    CHECK(change_error<std::map<std::string, unsigned>>(format,
                                                        std::map<std::string, int>{{"a b", -1}}) ==
          R"(["a b"]: -1 is out of range for u32 (0 to 4294967295))");
    CHECK(change_error<std::uint64_t>(format, std::numeric_limits<std::int64_t>::min())
              .starts_with("-9223372036854775808 is out of range"));
    CHECK(change_error<int>(format, 3.5) == "expected a whole number, found 3.5");
    CHECK(change_error<float>(format, 1e300).ends_with("300 is too large for f32"));
    CHECK_FALSE(try_load<int>(saved_as(format, std::nan(""))));
    CHECK_FALSE(try_load<int>(saved_as(format, true)));
}

TEST_CASE("containers and holders take each other's places") {
    const Format format = EACH_FORMAT_WITH_NULL();
    CHECK(changed<std::multimap<double, int>>(format, std::map<int, int>{{1, 2}}) ==
          std::multimap<double, int>{{1, 2}});
    CHECK(changed<std::map<long, int>>(format, std::multimap<int, int>{{1, 2}}).at(1) == 2);
    CHECK(changed<std::array<long, 2>>(format, std::set{2, 1}) == std::array<long, 2>{1, 2});
    CHECK(changed<std::list<double>>(format, std::tuple{1, 2.5F}) == std::list{1.0, 2.5});
    CHECK(changed<std::pair<int, float>>(format, std::vector{1, 2}) == std::pair{1, 2.0F});
    CHECK(change_error<std::array<int, 2>>(format, std::vector{1}) ==
          "expected an array of 2, found one of 1");
    CHECK(*changed<std::shared_ptr<Vector3>>(format, Vector3{1, 2, 3}) == Vector3{1, 2, 3});
    CHECK(changed<std::optional<long>>(format, std::make_shared<int>(4)) == 4);
    CHECK(changed<int>(format, std::make_unique<int>(4)) == 4);
    CHECK(changed<std::unique_ptr<int>>(format, std::optional<int>()) == nullptr);
    CHECK(changed<std::chrono::seconds>(format, 5) == std::chrono::seconds(5));
    CHECK(changed<std::variant<Vector3, int>>(format, std::variant<int, bool>(7)) ==
          std::variant<Vector3, int>(7));
    CHECK(change_error<std::variant<Vector3, int>>(format, std::variant<int, bool>(true))
              .ends_with(R"("bool" names no one alternative; expected "game::Vector3" or "i32")"));
    const auto twice = std::make_shared<int>(1);
    CHECK_FALSE(
        try_load<std::vector<std::unique_ptr<int>>>(saved_as(format, std::vector{twice, twice})));
    CHECK_FALSE(try_load<std::vector<int>>(saved_as(format, std::vector{twice, twice})));
}

TEST_CASE("binary: a file names its outermost classes") {
    CHECK(change_error<std::map<int, after::Champion>>(Format::Binary, std::map<int, Vector3>()) ==
          "the data is of another type: it is a map<i32,game::Vector3>, not a "
          "map<i32,after::Champion>");
}

TEST_CASE("any other change is an error that names the field") {
    CHECK(change_error<after::Camp>(GENERATE(Format::Json, Format::Binary),
                                    before::Camp{.name = 1}) ==
          "name: expected a string, found a number");
}

TEST_CASE("a nested class may be another, and each field that it lacks is reported") {
    const auto name_is_left_out = [](const reflgen::Field& field) {
        return field.name() != "name";
    };
    const auto [camp, warnings] = loaded<after::Camp>(
        saved_as(EACH_FORMAT(), before::Camp{.fire = {1, 2}}, {.filter = name_is_left_out}));
    CHECK(warnings.at(0).starts_with("tent.x: unknown key"));
    CHECK(camp.fire == Vector3{1, 2, 0});
}

TEST_CASE("a bit-field or a char array that is too small is an error") {
    const Format format = EACH_FORMAT();
    CHECK(change_error<after::Gauge>(format, before::Gauge{8, "a"}) ==
          "level: the value does not fit in the bit-field");
    CHECK(change_error<after::Gauge>(format, before::Gauge{7, "abcd"}).starts_with("label: "));
    CHECK(changed<after::Gauge>(format, before::Gauge{7, "abc"}).level == 7);
}

TEST_CASE("older data is migrated, at every level and in each base") {
    const Format format = EACH_FORMAT();
    before::Cannon cannon;
    cannon.degrees = 90;
    cannon.range = 3;
    cannon.helpers.resize(1);
    cannon.helpers[0].degrees = 180;
    const int unit = 100;
    reflgen::ReadOptions options{.strict = true};
    options.context.set(unit);
    const auto migrated = value_of(try_load<after::Cannon>(saved_as(format, cannon), options));
    const std::string current =
        R"({"$version:after::Turret":2,"$version":1,"turns":0.25,"label":"","ammo":null,)"
        R"("helpers":[{"$version":2,"turns":0.5,"label":"","ammo":null,"helpers":[]}],"range":300})";
    CHECK(write(migrated) == current);
    CHECK(write(value_of(try_load<after::Cannon>(saved_as(format, migrated), options))) == current);

    cannon.helpers[0].degrees = -1;
    CHECK(change_error<std::vector<after::Cannon>>(format, std::vector{cannon}) ==
          "[0].helpers[0]: the angle is negative");
}

TEST_CASE("a migration is told the data's version, wherever the key stands") {
    CHECK(read<after::Turret>(R"({"quarters":2, /* } */ "$version":1})").turns == 0.5F);
    CHECK(read<after::Cannon>(R"({"$version":1,"quarters":1,"$version:before::Turret":1})").turns ==
          0.25F);
    CHECK(
        read_with_warnings<std::vector<after::Turret>>("[\n {\"helpers\":[{\"lable\":1}]}]")
            .warnings ==
        Texts{
            R"(2:2: [0].helpers[0].lable: unknown key "lable" in after::Turret; did you mean "label"?)"});
    CHECK(read_error<after::Turret>(R"({"$version":"1"})") ==
          "1:13: $version: expected a whole number from 0 up, found a string");
}

TEST_CASE("data that is newer, or older with no Migrate function, is refused") {
    const Format format = EACH_FORMAT();
    const std::string newer = saved_as(format, read<reflgen::Value>(R"({"$version":3})"));
    CHECK(error_of(try_load<after::Turret>(newer)).cause() ==
          "the data is of version 3, and after::Turret is of version 2");
    CHECK(error_of(try_load<Vector3>(newer)).code() == reflgen::ErrorCode::Version);
    CHECK(change_error<game::Versioned>(format, read<reflgen::Value>("{}")) ==
          "the data is of version 0, and game::Versioned is of version 2; it needs a META(Migrate) "
          "function to read older data");
}

TEST_CASE("sharing survives a migration, into it and out of it") {
    const Format format = EACH_FORMAT();
    before::Turret turret;
    turret.ammo = std::make_shared<int>(5);
    turret.helpers.resize(1);
    turret.helpers[0].ammo = std::make_shared<int>(6);
    using Shared = std::shared_ptr<int>;
    const auto [watched, first, migrated, last] =
        changed<std::tuple<std::weak_ptr<int>, Shared, after::Turret, Shared>>(
            format, std::tuple{std::weak_ptr(turret.helpers[0].ammo), turret.ammo, turret,
                               turret.helpers[0].ammo});
    CHECK(migrated.ammo == first);
    CHECK(migrated.helpers.at(0).ammo == last);
    CHECK(watched.lock() == last);
    CHECK(*first + *last == 11);
}

TEST_CASE("binary: bytes that are not UTF-8 survive a migration") {
    before::Turret turret;
    turret.label = "\xFF\xED\xB3\xBF \\udcff é";
    CHECK(changed<after::Turret>(Format::Binary, turret).label == turret.label);
    CHECK_FALSE(try_read<after::Turret>(R"({"label":"\udcff"})"));
}

TEST_CASE("binary: an outermost pointer to another type is refused") {
    const auto spot = std::make_shared<before::Spot>();
    const std::string cause =
        "the data is of another type: it is a before::Spot, not a game::Vector3";
    CHECK(change_error<std::shared_ptr<Vector3>>(Format::Binary, spot) == cause);
    CHECK(change_error<Vector3>(Format::Binary, spot) == cause);
    CHECK(change_error<std::vector<std::shared_ptr<Vector3>>>(Format::Binary, std::vector{spot}) ==
          "[0]: " + cause);
}
