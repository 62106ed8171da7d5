#include "links.hpp"
#include "support/json_checks.hpp"

using namespace support;
using links::Everywhere;
using links::Id;

namespace {

void number_all(Everywhere& all) {
    all.plain = {1};
    all.pair = {{{2}, {3}}};
    all.maybe = {4};
    all.either = Id{5};
    all.set = {{6}, {7}};
    all.map[{8}] = std::make_unique<Id>(Id{9});
    all.weak = all.same = all.one = std::make_shared<links::Chain>();
    all.one->id = {10};
    all.any = reflgen::make_ptr<links::Chain>();
    all.any.as<links::Chain>()->id = {11};
    all.wrapped.number = 12;
    all.unsaved = {13};
    all.set_guarded({14});
}

std::vector<int> numbers_in(const Everywhere& all) {
    std::vector<int> numbers;
    value_of(reflgen::for_each<Id>(all, [&](const Id& id) { numbers.push_back(id.number); }));
    return numbers;
}

} // namespace

TEST_CASE("for_each finds and changes a value wherever it lies, once") {
    Everywhere all;
    number_all(all);
    CHECK(numbers_in(all) == std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14});
    const Id* mapped = all.map.begin()->second.get();
    reflgen::for_each<Id>(all, [](Id& /*same*/) {});
    CHECK(all.sets == 1);
    reflgen::for_each<Id>(all, [](auto& id) { id.number = -id.number; });
    CHECK(numbers_in(all) ==
          std::vector{-1, -2, -3, -4, -5, -7, -6, -8, -9, -10, -11, -12, -13, -14});
    CHECK(all.map.at({-8}).get() == mapped);
    CHECK(all.sets == 2);
}

TEST_CASE("for_each loses no entry, and changes nothing that is const") {
    Everywhere all;
    number_all(all);
    const auto flattened = reflgen::for_each<Id>(all, [](Id& id) { id.number = 0; });
    CHECK(error_of(flattened).cause() ==
          "two keys of a set<links::Id> would be the same, so none has changed");
    CHECK(all.set == std::set<Id>{{6}, {7}});
    CHECK(all.unsaved.number == 0);

    links::Fixed fixed{{1}, {2}};
    CHECK(error_of(reflgen::for_each<Id>(fixed, [](Id& id) { ++id.number; })).code() ==
          reflgen::ErrorCode::ReadOnly);
    CHECK(write(fixed) == R"({"id":{"number":1},"loose":{"number":3}})");
}

TEST_CASE("for_each finds derived classes, in a cycle of any length") {
    auto first = std::make_shared<links::Chain>();
    std::vector chain{first};
    while (chain.size() < 100'000) {
        chain.push_back(chain.back()->next = std::make_shared<links::Chain>());
    }
    chain.back()->next = first;
    reflgen::for_each<links::Weighed>(first, [](links::Weighed& each) { ++each.weight; });
    CHECK(std::ranges::all_of(chain, [](const auto& each) {
        return std::exchange(each->next, {}) && each->weight == 1;
    }));
}

TEST_CASE("for_each keeps changes behind shared pointers, and links to values that it moves") {
    const auto id = std::make_shared<Id>();
    std::tuple<std::shared_ptr<const Id>, std::shared_ptr<Id>, links::Boxed> holders{id, id, {}};
    value_of(reflgen::for_each<Id>(holders, [](Id& each) { ++each.number; }));
    CHECK(id->number == 1);
    CHECK(std::get<2>(holders).number == 1);

    links::House house;
    house.first = house.by_name["a"].next = &house.by_name["b"];
    value_of(reflgen::for_each<std::string>(house, [](std::string& name) { name += '2'; }));
    CHECK(house.first == &house.by_name.at("b2"));
    CHECK(house.by_name.at("a2").next == &house.by_name.at("b2"));
}
