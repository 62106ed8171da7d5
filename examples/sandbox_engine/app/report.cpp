#include "app/report.hpp"

#include "flow/actors/controller.hpp"
#include "function/transform/transforms.hpp"
#include "hot_reload/scripts.hpp"

namespace sandbox {

std::vector<ObjectReport> report_objects(World& world) {
    std::vector<ObjectReport> reports;
    for (const GameObject& object : world.objects()) {
        const ObjectRecord& record = record_of(object);
        if (record.owner == &world.transient_level() && find_derived<Pawn>(object) == nullptr) {
            continue;
        }
        ObjectReport& report = reports.emplace_back(ObjectReport{
            record.id, record.name, record.parent, from_glm(pose_of(object).position), {}});
        for (const ObjectRecord::Slot& slot : record.slots) {
            if (std::string name = type_name_of(slot); !name.empty() && !slot.is_transient) {
                report.m_components.push_back(std::move(name));
            }
        }
    }
    return reports;
}

std::vector<ScriptReport> report_scripts(const Scripts& scripts) {
    std::vector<ScriptReport> reports;
    for (const ScriptStatus& status : scripts.statuses()) {
        reports.push_back({status.name, status.loads, status.failed_builds});
    }
    return reports;
}

MatchReport report_match(World& world) {
    MatchReport report;
    if (const GameState* state = game_state_of(world)) {
        report.m_state = state->m_match_state;
    }
    for (const PlayerState* player : player_states(world)) {
        if (!player->m_is_bot) {
            report.m_players.push_back(player->m_name);
        }
    }
    return report;
}

} // namespace sandbox
