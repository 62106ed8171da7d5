#include "app/report.hpp"

#include "function/framework/object_record.hpp"
#include "function/framework/world.hpp"
#include "function/script/scripts.hpp"
#include "function/transform/transforms.hpp"

namespace sandbox {

std::vector<ObjectReport> report_objects(World& world) {
    std::vector<ObjectReport> reports;
    for (const GameObject& object : world.objects()) {
        ObjectReport& report = reports.emplace_back(
            ObjectReport{object.name(), from_glm(pose_of(object).position), {}});
        for (const ObjectRecord::Slot& slot :
             world.entities().find<ObjectRecord>(object.entity())->slots) {
            if (std::string name = type_name_of(slot); !name.empty()) {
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

} // namespace sandbox
