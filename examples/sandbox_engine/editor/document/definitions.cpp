#include "editor/document/definitions.hpp"

#include "core/log.hpp"
#include "editor/document/history.hpp"
#include "function/framework/objects.hpp"

#include <reflgen/compare.hpp>
#include <reflgen/merge.hpp>

namespace sandbox {

void Definitions::refresh() {
    AssetManager& assets = m_world.assets();
    for (const std::string& url : assets.cached_keys<ObjectDefinitionRes>()) {
        std::error_code is_missing;
        const auto time =
            std::filesystem::last_write_time(assets.path_of(url).value_or(""), is_missing);
        if (is_missing || std::exchange(m_times[url], time) == time) {
            continue;
        }
        ObjectDefinitionRes now;
        const ObjectDefinitionRes* cached = load_definition(assets, url);
        if (const reflgen::Result<void> read = assets.read(url, reflgen::Ref{now}); !read) {
            log::warn(read.error().message());
        } else if ((cached == nullptr || !reflgen::equal(*cached, now)) &&
                   log::check(reload(url))) {
            log::info(url + " has changed, and its instances with it");
        }
    }
}

reflgen::Result<void> Definitions::change(const std::string& url, const std::string& from,
                                          const std::string& to) {
    const AssetManager& assets = m_world.assets();
    ObjectDefinitionRes now;
    const reflgen::Result<void> read = assets.read(url, reflgen::Ref{now}, Twin::Ignore);
    const auto before = read ? read_own_text<ObjectDefinitionRes>(from) : read.error();
    const auto after = before ? read_own_text<ObjectDefinitionRes>(to) : before.error();
    const auto merged = after ? reflgen::merge(*before, now, *after) : after.error();
    if (!merged) {
        return merged.error();
    }
    if (!merged->conflicts.empty()) {
        return reflgen::Error(url + " was changed outside, at " + merged->conflicts.front().path);
    }
    return assets.save(url, reflgen::Ref{merged->value}).and_then([&] { return reload(url); });
}

reflgen::Result<void> Definitions::reload(const std::string& url) {
    // Objects point into the old definition, so first we note how they differ from it.
    std::vector<std::pair<GameObject, ObjectInstanceRes>> instances;
    for (const GameObject& object : m_world.objects()) {
        if (record_of(object).definition_url == url) {
            reflgen::Result<ObjectInstanceRes> instance = instance_of(object);
            if (!instance) {
                return instance.error();
            }
            instances.emplace_back(object, *std::move(instance));
        }
    }
    m_world.assets().forget<ObjectDefinitionRes>(url);
    for (const auto& [object, instance] : instances) {
        rebuild(object, instance);
    }
    return {};
}

} // namespace sandbox
