// A registry's save and load, against EnTT's snapshot with cereal and a list of the types.
#include "bridges/entities.hpp"
#include "harness/race.hpp"
#include "harness/report.hpp"
#include "harness/succeed.hpp"
#include "suites.hpp"

#include <reflgen/binary.hpp>
#include <reflgen/json.hpp>

#include <cereal/archives/binary.hpp>
#include <cereal/archives/json.hpp>
#include <cereal/types/string.hpp>

#include <sstream>

namespace bench {
namespace bridged {

// cereal finds these only in their types' own namespace.
// NOLINTBEGIN(misc-use-internal-linkage)
template <class Archive> void serialize(Archive& archive, Vec3& vector) {
    archive(vector.x, vector.y, vector.z);
}
template <class Archive> void serialize(Archive& archive, Transform& transform) {
    archive(transform.position, transform.rotation, transform.scale);
}
template <class Archive> void serialize(Archive& archive, Velocity& velocity) {
    archive(velocity.linear);
}
template <class Archive> void serialize(Archive& archive, Label& label) { archive(label.text); }
template <class Archive> void serialize(Archive& archive, Parent& parent) {
    archive(parent.entity);
}
// NOLINTEND(misc-use-internal-linkage)

} // namespace bridged

namespace {

using bridged::Scene;

constexpr double entt_target = 1.2;

void fill(entt::registry& registry, int size) {
    for (int index = 0; index < size; ++index) {
        const entt::entity entity = registry.create();
        const float place = static_cast<float>(index) * 0.37F;
        registry.emplace<bridged::Transform>(
            entity, bridged::Transform{{place, 1.5F, -place}, {0, place, 0}, {1, 1, 1}});
        registry.emplace<bridged::Label>(entity, "rock " + std::to_string(index));
        if (index % 2 == 0) {
            registry.emplace<bridged::Velocity>(entity, bridged::Vec3{place, 0, 1});
        }
        if (index % 4 == 3) {
            registry.emplace<bridged::Parent>(entity,
                                              entt::entity{static_cast<entt::id_type>(index - 3)});
        }
    }
}

template <class Snapshot, class Archive> void list_types(Snapshot snapshot, Archive& archive) {
    snapshot.template get<entt::entity>(archive)
        .template get<bridged::Transform>(archive)
        .template get<bridged::Label>(archive)
        .template get<bridged::Velocity>(archive)
        .template get<bridged::Parent>(archive);
}

template <class Archive> std::string save_snapshot(const Scene& scene) {
    std::ostringstream out;
    {
        Archive archive(out);
        list_types(entt::snapshot{scene.registry}, archive);
    }
    return std::move(out).str();
}

template <class Archive> void load_snapshot(std::istringstream& in, Scene& scene) {
    in.clear();
    Archive archive(in.seekg(0));
    list_types(entt::snapshot_loader{scene.registry}, archive);
}

template <class Output, class Input, class Write, class Read>
void add_rows(const std::string& format, const Scene& scene, Write write, Read read,
              const Options& options, std::vector<Row>& rows) {
    const std::string ours = write(scene);
    std::istringstream theirs(save_snapshot<Output>(scene));
    Scene loaded;
    const auto reset = [&] { loaded = Scene(); };
    read(ours, loaded);
    const bool is_right = write(loaded) == ours;
    reset();
    load_snapshot<Input>(theirs, loaded);
    if (!is_right || write(loaded) != ours) {
        throw std::runtime_error("a registry did not come back");
    }
    Race race;
    race.add("save", [&] { write(scene); });
    race.add("save snapshot", [&] { save_snapshot<Output>(scene); });
    race.add("load", [&] { read(ours, loaded); }, reset);
    race.add("load snapshot", [&] { load_snapshot<Input>(theirs, loaded); }, reset);
    race.run(options.rounds);
    for (const std::string work : {"save", "load"}) {
        const double peer = race.seconds(work + " snapshot");
        rows.push_back({work + format, decimal(race.seconds(work) * 1e3, 2), decimal(peer * 1e3, 2),
                        against_target(race.seconds(work) / peer, entt_target)});
    }
}

} // namespace

void run_entt_suite(const Options& options) {
    std::vector<Row> rows{{"EnTT, milliseconds", "reflgen", "snapshot with cereal", "over that"}};
    for (const int size : {10'000, 100'000}) {
        Scene scene;
        fill(scene.registry, size);
        const std::string entities = ", " + std::to_string(size) + " entities, ";
        add_rows<cereal::BinaryOutputArchive, cereal::BinaryInputArchive>(
            entities + "binary", scene,
            [](const Scene& from) { return succeed(reflgen::binary::write(from)); },
            [](const std::string& bytes, Scene& to) {
                succeed(reflgen::binary::read_into(bytes, to));
            },
            options, rows);
        add_rows<cereal::JSONOutputArchive, cereal::JSONInputArchive>(
            entities + "JSON", scene,
            [](const Scene& from) { return succeed(reflgen::json::write(from, {.indent = 4})); },
            [](const std::string& text, Scene& to) { succeed(reflgen::json::read_into(text, to)); },
            options, rows);
    }
    print_table(rows);
}

} // namespace bench
