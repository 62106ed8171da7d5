#include "function/framework/overrides.hpp"

#include "function/framework/objects.hpp"

#include <reflgen/compare.hpp>
#include <reflgen/overrides.hpp>
#include <reflgen/registry.hpp>

namespace sandbox {
namespace {

/// Null if there are none.
reflgen::Value overrides_of(const ComponentOverrides& all,
                            const reflgen::Ptr<Component>& inherited) {
    const auto found = std::ranges::find_if(
        all, [&](const auto& entry) { return is_called(inherited, entry.first); });
    return found != all.end() ? found->second : reflgen::Value();
}

reflgen::Result<void> apply(reflgen::Ref base, const reflgen::Value& overrides, reflgen::Ref result,
                            std::vector<reflgen::Error>& warnings) {
    if (overrides.kind() != reflgen::Value::Kind::Null) {
        const auto applied =
            reflgen::apply_overrides_into(base, overrides, result, {.warnings = &warnings});
        if (applied) {
            return {};
        }
        warnings.push_back(applied.error());
    }
    return result.set(base);
}

reflgen::Result<reflgen::Value> overrides_for(reflgen::Ref base, reflgen::Ref live,
                                              const reflgen::Value& stored) {
    if (stored.kind() == reflgen::Value::Kind::Null) {
        return reflgen::equal(base, live) ? stored : reflgen::overrides(base, live);
    }
    std::vector<reflgen::Error> seen_at_loading;
    reflgen::Result<reflgen::Object> loaded = base.type().create();
    if (loaded && apply(base, stored, loaded->ref(), seen_at_loading) &&
        reflgen::equal(loaded->ref(), live)) {
        return stored;
    }
    return reflgen::overrides(base, live, stored).or_else([&](const reflgen::Error& /*unfit*/) {
        return reflgen::overrides(base, live);
    });
}

} // namespace

bool is_called(const reflgen::Ptr<Component>& component, std::string_view name) {
    return component ? reflgen::find_type(name) == component.type()
                     : type_name_of(component) == name;
}

reflgen::Result<void> inherit(GameObject object, const reflgen::Ptr<Component>& inherited,
                              reflgen::Ref component) {
    std::vector<reflgen::Error> warnings;
    reflgen::Result<void> applied =
        apply(*reflgen::Ref{inherited}.value(),
              overrides_of(record_of(object).overrides, inherited), component, warnings);
    for (const reflgen::Error& warning : warnings) {
        warn_about(object, "overrides." + type_name_of(inherited) +
                               (warning.path().empty() ? "" : ".") + warning.path() + ": " +
                               warning.cause());
    }
    return applied;
}

reflgen::Result<void> update_overrides(GameObject object, const ObjectRecord::Slot& slot,
                                       ComponentOverrides& overrides) {
    const reflgen::Ptr<Component>& inherited = *slot.inherited;
    if (slot.type == nullptr || !inherited) {
        return {};
    }
    const reflgen::Value stored = overrides_of(overrides, inherited);
    reflgen::Result<reflgen::Value> now =
        overrides_for(*reflgen::Ref{inherited}.value(), live_component(object, *slot.type), stored);
    if (!now) {
        return now.error();
    }
    if (*now != stored) {
        std::erase_if(overrides,
                      [&](const auto& entry) { return is_called(inherited, entry.first); });
        if (now->kind() != reflgen::Value::Kind::Null) {
            overrides[type_name_of(inherited)] = *std::move(now);
        }
    }
    return {};
}

} // namespace sandbox
