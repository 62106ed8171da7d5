// The time of one system over many entities.
#include "function/ecs/entities.hpp"
#include "harness/race.hpp"
#include "harness/report.hpp"
#include "sandbox/ecs_components.hpp"
#include "suites.hpp"

#include <stdexcept>

namespace bench {
namespace {

constexpr std::size_t entity_count = 1'000'000;
constexpr double ecs_target = 1.5;

void advance(Place& place, const Motion& motion) {
    constexpr float step = 1.0F / 60;
    place.position.x += motion.velocity.x * step;
    place.position.y += motion.velocity.y * step;
    place.position.z += motion.velocity.z * step;
}

/// The same components in pools and in two plain arrays.
class Crowd {
public:
    /// Before each `gap`th entity stands one that has no Motion, so that the pools are not in step.
    explicit Crowd(std::size_t gap) : m_places(entity_count), m_motions(entity_count) {
        for (std::size_t index = 0; index < entity_count; ++index) {
            if (gap != 0 && index % gap == 0) {
                m_entities.add<Place>(m_entities.create());
            }
            const sandbox::Entity entity = m_handles.emplace_back(m_entities.create());
            m_motions[index].velocity = {static_cast<float>(index % 97), 1, -2};
            m_entities.add<Place>(entity);
            m_entities.add<Motion>(entity) = m_motions[index];
        }
        run_system();
        run_loop();
        for (std::size_t index = 0; index < entity_count; ++index) {
            const sandbox::Vector3& moved = m_entities.find<Place>(m_handles[index])->position;
            if (moved.x != m_places[index].position.x || moved.z != m_places[index].position.z) {
                throw std::runtime_error("wrong result from: the system");
            }
        }
    }

    void run_system() {
        m_entities.each<const Motion, Place>([](sandbox::Entity /*entity*/, const Motion& motion,
                                                Place& place) { advance(place, motion); });
    }

    void run_loop() {
        for (std::size_t index = 0; index < entity_count; ++index) {
            advance(m_places[index], m_motions[index]);
        }
    }

private:
    sandbox::Entities m_entities;
    std::vector<sandbox::Entity> m_handles;
    std::vector<Place> m_places;
    std::vector<Motion> m_motions;
};

Row measure(const std::string& title, std::size_t gap, int rounds) {
    Crowd crowd(gap);
    Race race;
    race.add("system", [&] { crowd.run_system(); });
    race.add("loop", [&] { crowd.run_loop(); });
    race.run(rounds);
    return {title, decimal(race.seconds("system") * 1e6), decimal(race.seconds("loop") * 1e6),
            against_target(race.seconds("system") / race.seconds("loop"), ecs_target)};
}

} // namespace

void run_ecs_suite(const Options& options) {
    print_table({{"1,000,000 entities, microseconds", "system", "plain loop", "over the loop"},
                 measure("pools in step", 0, options.rounds),
                 measure("pools out of step", 10, options.rounds)});
}

} // namespace bench
