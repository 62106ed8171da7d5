#include "sandbox/function/probe_components.hpp"
#include "sandbox/support/test_world.hpp"

#include <map>
#include <random>

namespace sandbox {

TEST_CASE("an entity's handle is dead once it is destroyed, though its index is used again") {
    Entities entities;
    const Entity old = entities.create();
    const std::weak_ptr held = entities.add<std::shared_ptr<int>>(old) = std::make_shared<int>();
    entities.destroy(old);
    CHECK(held.expired());

    const Entity fresh = entities.create();
    entities.add<Counter>(fresh).m_count = 4;
    CHECK(fresh.index == old.index);
    CHECK_FALSE(entities.is_alive(old));
    CHECK(entities.find<Counter>(old) == nullptr);
    entities.destroy(old);
    CHECK(entities.find<const Counter>(fresh)->m_count == 4);
}

TEST_CASE("a pool is made from a type's name alone") {
    Entities entities;
    const Entity entity = entities.create();
    const reflgen::Type& type = *reflgen::find_type("Counter");
    support::value_of(reflgen::Ref(entities.add(entity, type), type).at("count")->set(7));
    CHECK(entities.find<Counter>(entity)->m_count == 7);
}

TEST_CASE("each visits just the entities that have all its types, through random changes") {
    struct Expected {
        Entity entity;
        const Counter* counter = nullptr;
        bool has_number = false;
    };
    Entities entities;
    std::mt19937 random(3);
    std::map<int, Expected> alive;
    for (int round = 0, next = 0; round < 8; ++round) {
        for (int count = 0; count < 1500; ++count, ++next) {
            Expected& made =
                alive[next] = {entities.create(), nullptr, round == 0 || random() % 3 != 0};
            made.counter = &entities.add<Counter>(made.entity);
            entities.find<Counter>(made.entity)->m_count = next;
            if (made.has_number) {
                entities.add<int>(made.entity) = next;
            }
        }
        std::size_t right = 0;
        std::vector<int> destroyed;
        entities.each<const Counter, int>([&](Entity entity, const Counter& counter, int number) {
            const Expected& expected = alive.at(number);
            right += expected.entity == entity && expected.counter == &counter &&
                             counter.m_count == number
                         ? 1U
                         : 0U;
            if (random() % 4 == 0) {
                entities.destroy(entity);
                destroyed.push_back(number);
            }
        });
        REQUIRE(std::cmp_equal(right, std::ranges::count_if(alive, [](const auto& entry) {
                                   return entry.second.has_number;
                               })));
        for (const int number : destroyed) {
            REQUIRE_FALSE(entities.is_alive(alive.extract(number).mapped().entity));
        }
    }
}

} // namespace sandbox
