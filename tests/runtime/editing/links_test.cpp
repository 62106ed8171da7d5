#include "changed_links.hpp"
#include "support/formats.hpp"

#include <random>

using namespace support;
using links::House;
using links::Room;
using links::Street;

namespace {

Room room(std::string name) {
    Room made;
    made.name = std::move(name);
    return made;
}

/// Every room of the house, in an order that does not depend on addresses.
std::vector<Room*> rooms_of(House& house) {
    std::map<std::string, Room*> sorted;
    reflgen::for_each<Room>(house, [&](Room& found) { sorted[found.name] = &found; });
    sorted.erase("");
    std::vector<Room*> rooms;
    rooms.reserve(sorted.size());
    for (const auto& [name, found] : sorted) {
        rooms.push_back(found);
    }
    return rooms;
}

void furnish(House& house, unsigned seed) {
    std::mt19937 dice(seed);
    for (int count = 0; count < 9; ++count) {
        const std::string number = std::to_string(count);
        house.rooms.push_back(room("room " + number));
        house.owned.push_back(std::make_unique<Room>(room("owned " + number)));
        house.shared.push_back(count % 3 == 2 ? house.shared[0]
                                              : std::make_shared<Room>(room("shared " + number)));
        house.by_name[number] = room("mapped " + number);
        house.cells.push_back({count});
        house.points.push_back({static_cast<float>(count), 1});
    }
    house.any = reflgen::make_ptr<Room>(room("any"));
    house.attic = room("attic");
    const std::vector<Room*> rooms = rooms_of(house);
    const auto pick = [&] { return dice() % 4 == 0 ? nullptr : rooms[dice() % rooms.size()]; };
    for (Room* each : rooms) {
        each->next = pick();
    }
    for (links::Cell& cell : house.cells) {
        cell.peer = dice() % 3 == 0 ? &house.cells[dice() % house.cells.size()] : nullptr;
    }
    house.first = rooms[dice() % rooms.size()];
    house.corner = &house.points[dice() % house.points.size()];
    house.tour = {rooms.front(), rooms.back(), rooms.front()};
    house.loads = {{1, rooms[dice() % rooms.size()]}, {2, rooms.front()}};
}

/// Where each link leads, by position, so that it is the same for a right copy.
std::vector<std::ptrdiff_t> plan_of(House& house) {
    const std::vector<Room*> rooms = rooms_of(house);
    std::vector<std::ptrdiff_t> plan;
    const auto add = [&](const auto* target) {
        const auto found =
            std::ranges::find_if(rooms, [&](const Room* each) { return each == target; });
        REQUIRE((target == nullptr || found != rooms.end()));
        plan.push_back(found - rooms.begin());
    };
    std::ranges::for_each(rooms, add, &Room::next);
    std::ranges::for_each(house.tour, add);
    add(house.first);
    add(house.loads.at(1));
    add(house.loads.at(2));
    for (const links::Cell& cell : house.cells) {
        plan.push_back(cell.peer != nullptr ? cell.peer - house.cells.data() : -1);
    }
    plan.push_back(house.corner - house.points.data());
    return plan;
}

std::string next_of(const Street& street, std::size_t index) {
    const Room* next = street.rooms.at(index).next;
    return next != nullptr ? next->name : "nothing";
}

} // namespace

TEST_CASE("links lead to the same objects after a save and a load") {
    const Format format = EACH_FORMAT();
    for (unsigned seed = 0; seed < 20; ++seed) {
        House house;
        furnish(house, seed);
        auto back = try_load<House>(saved_as(format, house), {.strict = true});
        REQUIRE(back);
        CHECK(plan_of(*back) == plan_of(house));
        for (const Room* each : rooms_of(*back)) {
            CHECK(each->next_name == (each->next != nullptr ? each->next->name : ""));
        }
    }
}

TEST_CASE("clone, equal and patch follow links") {
    for (unsigned seed = 0; seed < 20; ++seed) {
        House house;
        furnish(house, seed);
        auto copy = reflgen::clone(house);
        REQUIRE(copy);
        CHECK(plan_of(*copy) == plan_of(house));
        auto again = reflgen::clone(house);
        CHECK(reflgen::equal(*copy, *again));
        copy->tour[1] = copy->tour[0];
        CHECK_FALSE(reflgen::equal(*copy, *again));
        value_of(reflgen::patch(*again, value_of(reflgen::diff(*again, *copy))));
        CHECK(plan_of(*again) == plan_of(*copy));
    }
}

TEST_CASE("a link is its object's id, and may lead to the root") {
    links::Tree tree;
    tree.children.push_back(std::make_unique<links::Tree>());
    tree.children[0]->parent = &tree;
    const std::string text = write(tree);
    CHECK(
        text ==
        R"({"$linkId":1,"value":0,"children":[{"value":0,"children":[],"parent":{"$link":1}}],"parent":null})");
    const auto back = try_read<links::Tree>(text);
    CHECK(back->children.at(0)->parent == &*back);
    CHECK(value_of(reflgen::clone(*tree.children[0])).parent == &tree);
}

TEST_CASE("a link that leads outside is an error") {
    const Format format = EACH_FORMAT();
    House house;
    furnish(house, 1);
    Room outside;
    house.rooms[2].next = GENERATE(true, false) ? &outside : &house.scratch;
    CHECK_THAT(
        path_and_cause(error_of(try_save(format, reflgen::Ref{house}))),
        Catch::Contains(
            "rooms[2].next: this Link leads to a links::Room that the document does not own"));
    house.rooms[2].next = nullptr;
    const auto without_points = [](const reflgen::Field& field) {
        return field.name() != "points";
    };
    CHECK(error_of(try_save(format, reflgen::Ref{house}, {.filter = without_points}))
              .path()
              .ends_with("corner"));
}

TEST_CASE("a wrong link in a file is an error at its place") {
    const auto [text, error] = GENERATE(table<std::string, std::string>({
        {R"({"first":{"$link":3}})",
         R"(1:19: first.$link: no object that was loaded has the "$linkId" 3)"},
        {R"({"first":3})", R"(1:10: first: expected null or {"$link")"},
        {R"({"first":{"$link":-1}})", "expected an id"},
        {R"({"first":{"$link":1,"x":2}})", R"(a link has no key but "$link")"},
        {R"({"first":{"$link":1},"cells":[{"$linkId":1}]})",
         "leads to a links::Cell, not a links::Named"},
        {R"({"cells":[{"$linkId":1},{"$linkId":1}]})", R"(another object has the "$linkId" 1)"},
    }));
    CHECK_THAT(read_error<House>(text), Catch::Contains(error));
}

TEST_CASE("BeforeSave runs once for a value with links") {
    const Format format = EACH_FORMAT();
    links::Rebuilt value; // NOLINT(misc-const-correctness): its hook changes it.
    const auto back = try_load<links::Rebuilt>(saved_as(format, value));
    CHECK(value.saves == 1);
    CHECK(back->last == &back->cells.at(2));
}

TEST_CASE("links survive a migration, and a program that does not know them") {
    const Format format = EACH_FORMAT();
    links::Lane street{{{room("a"), room("b")}}};
    street.shop = &street.rooms[1];
    const auto newer = changed<links::NewStreet>(format, street);
    CHECK(newer.shop == &newer.halls.at(1));
    CHECK(newer.shop->title == "b");

    auto older = changed<links::OldStreet, Street>(format, street);
    older.rooms.insert(older.rooms.begin(), std::make_unique<Room>(room("first")));
    older.rooms[0]->next = older.rooms[1].get();
    const auto back = read<Street>(write(older));
    CHECK(back.shop->name == "b");
    CHECK(next_of(back, 0) == "a");
    older.rooms.pop_back();
    CHECK(read<Street>(write(older)).shop == nullptr);
}

TEST_CASE("a message carries links") {
    House house;
    furnish(house, 3);
    const auto writer = reflgen::binary::MessageWriter::of<House>();
    auto reader = value_of(reflgen::binary::MessageReader::from_schema(writer.schema()));
    House back;
    value_of(reader.read_into(value_of(writer.write(house)), back));
    CHECK(plan_of(back) == plan_of(house));
}

TEST_CASE("a Ref follows and sets a link") {
    Street street{{room("a"), room("b")}};
    const reflgen::Ref shop = *reflgen::Ref{street}.at("shop");
    CHECK(shop.type().kind() == reflgen::Kind::Link);
    CHECK(shop.type().name() == "link<links::Room>");
    value_of(shop.point_at(reflgen::Ref{street.rooms[1]}));
    CHECK(value_of(reflgen::Ref{street}.at("shop.name")->get<std::string>()) == "b");
    CHECK(error_of(shop.point_at(reflgen::Ref{street})).cause() ==
          "links::Street is not a links::Room");
    value_of(shop.clear());
    CHECK(street.shop == nullptr);
}

TEST_CASE("a link's id in a file depends on no other object") {
    const std::string old = "{\n  \"rooms\": [\n    {\"name\": \"a\"},\n    // The shop.\n    "
                            "{\"name\": \"b\"}\n  ]\n}\n";
    auto street = read<Street>(old);
    street.shop = &street.rooms[1];
    const std::string linked = value_of(reflgen::json::rewrite(old, street));
    CHECK_THAT(linked, Catch::Contains("{\"name\": \"a\"},\n    // The shop.\n"));
    CHECK(value_of(reflgen::json::rewrite(linked, read<Street>(linked))) == linked);
    const std::string id = write(*read<reflgen::Value>(linked).find("shop"));

    Street other{{room("first"), room("a"), room("b")}};
    other.rooms[0].next = &other.rooms[1];
    other.shop = &other.rooms[2];
    CHECK(write(*read<reflgen::Value>(value_of(reflgen::json::rewrite("", other))).find("shop")) ==
          id);
}

TEST_CASE("links merge, and are overridden, by their objects") {
    Street base{{room("a"), room("b"), room("c")}};
    base.shop = &base.rooms[1];
    Street ours{{room("new"), room("a"), room("b"), room("c")}};
    Street theirs = value_of(reflgen::clone(base));
    theirs.rooms[2].next = &theirs.rooms[1];
    const auto merged = value_of(reflgen::merge(base, ours, theirs));
    CHECK(merged.conflicts.empty());
    CHECK(merged.value.shop == nullptr);
    CHECK(next_of(merged.value, 3) == "b");

    const reflgen::Value stored = value_of(reflgen::overrides(base, theirs));
    CHECK_THAT(write(stored), !Catch::Contains("$linkId"));
    CHECK(next_of(value_of(reflgen::apply_overrides(ours, stored)), 3) == "b");

    ours.rooms.erase(ours.rooms.begin() + 2);
    std::vector<reflgen::Error> warnings;
    const Street without =
        value_of(reflgen::apply_overrides(ours, stored, {.warnings = &warnings}));
    REQUIRE(warnings.size() == 1);
    CHECK(path_and_cause(warnings[0]) == R"(rooms["c"].next: the target of this override is gone)");
    CHECK(value_of(reflgen::overrides(ours, without, stored)) == stored);
    CHECK(value_of(reflgen::merge(base, ours, theirs)).conflicts.size() == 1);
}

TEST_CASE("random houses are their base with their overrides") {
    for (unsigned seed = 0; seed < 20; ++seed) {
        House base;
        House value;
        furnish(base, seed);
        furnish(value, seed + 1);
        auto applied = reflgen::apply_overrides(base, value_of(reflgen::overrides(base, value)),
                                                {.strict = true});
        REQUIRE(applied);
        CHECK(plan_of(*applied) == plan_of(value));
    }
}

TEST_CASE("a prefab's new link to an object that an instance removes is null there") {
    Street prefab{{room("a"), room("b")}};
    const reflgen::Value stored = value_of(reflgen::overrides(prefab, Street{{room("a")}}));
    prefab.shop = &prefab.rooms[1];
    std::vector<reflgen::Error> warnings;
    CHECK(value_of(reflgen::apply_overrides(prefab, stored, {.warnings = &warnings})).shop ==
          nullptr);
    CHECK(warnings.size() == 1);
}
