// What an editor or a script binding does through Ref.
#include "support/json_checks.hpp"
#include "types/scene.hpp"
#include "types/standard.hpp"

using namespace support;
using reflgen::ErrorCode;
using reflgen::Ref;
using reflgen::type_of;

namespace {

template <class T> Ref at(T& value, std::string_view path) { return value_of(Ref{value}.at(path)); }

} // namespace

TEST_CASE("a path leads through every kind of type") {
    auto value = read<game::Standard>(
        R"({"list":["a","b"],"bits":[false],"by_name":{"a \"b\".c":[5]},"by_number":{"-1":2},)"
        R"("by_team":{"Red":{"y":3}},"choice":{"$typeName":"Vector3","$context":{"z":4}}})");
    CHECK(value_of(at(value, "list[1]").get<std::string>()) == "b");
    CHECK(value_of(at(value, R"(by_name["a \"b\".c"][0])").get<int>()) == 5);
    CHECK(value_of(at(value, "by_number[-1]").get<int>()) == 2);
    CHECK(value_of(at(value, "by_team.Red.y").get<int>()) == 3);
    CHECK(value_of(at(value, "choice.z").get<int>()) == 4);
    value_of(at(value, "bits[0]").set(true));
    value_of(at(value, "matrix[1][0]").set(2));
    value_of(at(value, "tuple[1]").set("Blue"));
    value_of(at(value, "delay").set(40));
    CHECK(value.bits[0]);
    CHECK(value.matrix[1][0] == 2);
    CHECK(std::get<1>(value.tuple) == game::Team::Blue);
    CHECK(value.delay.count() == 40);
}

TEST_CASE("a wrong path says where and why") {
    auto level = read<game::Level>(R"({"objects":[{}]})");
    const auto [path, message] = GENERATE(table<std::string, std::string>({
        {"objects[0].scael.x",
         R"(objects[0].scael: game::Entity has no field "scael"; did you mean "scale"?)"},
        {"objects[1]", "objects[1]: the index 1 is past the end; the size is 1"},
        {"objects[-1]", R"(objects[-1]: expected an index, found "-1")"},
        {"sky.enabled", "sky.enabled: the ptr<game::Component> is empty"},
        {"objects[0].scale.x.y", "objects[0].scale.x.y: f32 has no parts"},
    }));
    CHECK(error_of(Ref{level}.at(path)).message() == message);
    for (const char* malformed :
         {".sky", "sky.", "objects[", "objects[]", "objects[0]scale", R"(objects["0])"}) {
        CHECK(error_of(Ref{level}.at(malformed)).code() == ErrorCode::Syntax);
    }
}

TEST_CASE("numbers convert when they fit, and else nothing changes") {
    game::Scalars value;
    value_of(at(value, "u8").set(255.0));
    value_of(at(value, "f32").set(0.1));
    value_of(at(value, "layer").set(3));
    CHECK(value_of(at(value, "layer").get<std::string>()) == "World|Ui");
    const game::Scalars before = value;
    CHECK(error_of(at(value, "u8").set(256)).message() == "256 does not fit in u8");
    CHECK(error_of(at(value, "u64").set(-1)).code() == ErrorCode::OutOfRange);
    CHECK(error_of(at(value, "i64").set(0x1p63)).code() == ErrorCode::OutOfRange);
    CHECK(error_of(at(value, "i32").set(1.5)).code() == ErrorCode::OutOfRange);
    CHECK(error_of(at(value, "f32").set(1e39)).code() == ErrorCode::OutOfRange);
    CHECK(error_of(at(value, "f32").set(16777217)).code() == ErrorCode::OutOfRange);
    CHECK(error_of(at(value, "flag").set(1)).message() == "cannot convert i32 to bool");
    CHECK(error_of(at(value, "u8").get<std::int8_t>()).code() == ErrorCode::OutOfRange);
    CHECK(error_of(at(value, "u8").get<std::string>()).code() == ErrorCode::WrongType);
    CHECK(value == before);
}

TEST_CASE("a whole value can be set, even from a part of itself") {
    auto tree = read<game::Tree>(R"({"children":[{"tags":["inner"],"children":[{}]}]})");
    value_of(at(tree, "position").set(game::Vector3{1, 2, 3}));
    CHECK(value_of(at(tree, "position").get<game::Vector3>()).z == 3);
    value_of(Ref{tree}.set(at(tree, "children[0]")));
    CHECK(tree.tags == Texts{"inner"});
}

TEST_CASE("what is reached through a const view is const") {
    const auto level = read<game::Level>(R"({"objects":[{}],"sky":{"$typeName":"Light"}})");
    CHECK(error_of(at(level, "sky.power").set(1)).code() == ErrorCode::ReadOnly);
    CHECK(error_of(at(level, "sky").clear()).code() == ErrorCode::ReadOnly);
    CHECK(error_of(at(level, "sky").emplace(type_of<game::Door>())).code() == ErrorCode::ReadOnly);
    CHECK(error_of(at(level, "objects").insert(0)).code() == ErrorCode::ReadOnly);

    game::Drawing drawing;
    drawing.cursor = std::make_shared<game::Circle>();
    CHECK(at(drawing, "cursor.radius").is_const());
}

TEMPLATE_TEST_CASE("a sequence can be resized, inserted into and erased from", "",
                   std::vector<std::string>, std::list<std::string>, std::deque<std::string>) {
    TestType sequence{"a", "b", "c"};
    const Ref ref{sequence};
    CHECK(value_of(value_of(ref.insert(1)).get<std::string>()).empty());
    value_of(value_of(ref.insert(4)).set("d"));
    value_of(ref.erase(0));
    CHECK(sequence == TestType{"", "b", "c", "d"});
    value_of(ref.resize(2));
    CHECK(ref.size() == 2);
    CHECK_FALSE(ref.insert(3));
    CHECK_FALSE(ref.erase(2));
}

TEST_CASE("an element moves whole, and only within its sequence") {
    std::vector<std::unique_ptr<int>> list(3);
    const int* first = (list[0] = std::make_unique<int>(1)).get();
    REQUIRE(Ref{list}.move_element(0, 2));
    CHECK(list[2].get() == first);
    CHECK(Ref{list}.move_element(1, 3).error().code() == ErrorCode::OutOfRange);
    CHECK(Ref{std::as_const(list)}.move_element(2, 0).error().code() == ErrorCode::ReadOnly);
    CHECK(list.size() == 3);
}

TEST_CASE("can_emplace foretells emplace") {
    std::tuple<std::optional<int>, std::variant<int, bool>, std::shared_ptr<int>,
               std::weak_ptr<int>, int>
        holders;
    for (std::size_t index = 0; index < Ref{holders}.size(); ++index) {
        const Ref holder = value_of(Ref{holders}.element(index));
        for (const reflgen::Type* type : {&type_of<int>(), &type_of<bool>()}) {
            CHECK(holder.can_emplace(*type) == static_cast<bool>(holder.emplace(*type)));
        }
    }
}

TEST_CASE("packed and fixed sequences") {
    game::Standard value;
    value.bits = {true, true};
    value_of(at(value, "bits").insert(1));
    CHECK(value.bits == std::vector{true, false, true});
    CHECK(at(value, "grid").type().kind() == reflgen::Kind::Array);
    CHECK(error_of(at(value, "grid").resize(1)).code() == ErrorCode::WrongType);
}

TEST_CASE("sets and maps are edited by key") {
    game::Standard value;
    const std::string red = "Red";
    const short three = 3;
    value_of(value_of(at(value, "by_team").insert_key(Ref{red})).emplace(type_of<game::Vector3>()));
    CHECK(value_of(at(value, "by_team").insert_key(Ref{red})).has_value());
    CHECK(value_of(at(value, "set").insert_key(Ref{three})).is_const());
    CHECK(value.set == std::set{3});

    const std::vector<Ref::Entry> entries = at(value, "by_team").entries();
    REQUIRE(entries.size() == 1);
    CHECK(entries[0].key.type() == *at(value, "by_team").type().key());
    value_of(at(value, "by_team").erase_key(entries[0].key));
    CHECK(error_of(at(value, "by_team").find_key(Ref{red})).code() == ErrorCode::MissingKey);
}

TEST_CASE("a pointer's type is chosen among its base's descendants") {
    Texts names;
    for (const reflgen::Type* type : type_of<game::Named>().descendants()) {
        names.emplace_back(type->name());
    }
    CHECK(names == Texts{"game::Door", "game::TrapDoor", "game::Wizard"});

    game::Level level;
    value_of(value_of(value_of(at(level, "sky").emplace(*reflgen::find_type("Door"))).at("width"))
                 .set(9));
    CHECK(level.sky.as<game::Door>()->width() == 9);
    CHECK(error_of(at(level, "sky").emplace(type_of<game::Named>())).message() ==
          "ptr<game::Component> cannot own a game::Named");
    value_of(at(level, "sky").clear());
    CHECK_FALSE(level.sky);

    game::Choice choice;
    value_of(Ref{choice}.emplace(*type_of<game::Choice>().parts()[2]));
    CHECK(std::holds_alternative<std::string>(choice));
}

TEST_CASE("an enum lists its enumerators") {
    const auto enumerators = type_of<game::Weapon>().enumerators();
    REQUIRE(enumerators.size() == 2);
    CHECK(enumerators[0].value() == -5);
    CHECK(enumerators[1].name() == "long sword");
    CHECK(enumerators[1].cpp_name() == "Sword");
}

TEST_CASE("a field of a base is found in a derived class, and refused elsewhere") {
    game::TrapDoor door;
    const reflgen::Field& enabled = *type_of<game::Component>().find_field("enabled");
    CHECK(value_of(Ref{door}.field(enabled)).data() == &door.enabled);
    CHECK_FALSE(Ref{door.hinge}.field(enabled));
}
