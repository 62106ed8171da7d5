#include "function/framework/overrides.hpp"

#include "core/log.hpp"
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

using reflgen::Value;

/// Whether it is an object whose members each stand for themselves.
bool has_plain_members(const Value& overrides) {
    const Value::Members* members = overrides.as_object();
    return members != nullptr && !members->empty() && overrides.find("$set") == nullptr;
}

/// Takes one field that does not fit out of the overrides. Returns it within the objects that lead
/// to it, or all of them if the error's path leads to no one field.
Value take_unfit(Value& overrides, std::string_view path) {
    const std::string_view key = path.substr(0, path.find_first_of(".["));
    Value* inner = has_plain_members(overrides) ? overrides.find(key) : nullptr;
    if (inner == nullptr) {
        return std::exchange(overrides, {});
    }
    Value unfit;
    unfit.set(key, take_unfit(*inner, path.substr(std::min(key.size() + 1, path.size()))));
    if (inner->kind() == Value::Kind::Null) {
        overrides.erase(key);
    }
    return unfit;
}

/// Each field, unless the overrides have a value for it by now.
void put_back(Value& overrides, const Value& unfit) {
    if (overrides.kind() == Value::Kind::Null) {
        overrides = unfit;
    } else if (has_plain_members(overrides) && has_plain_members(unfit)) {
        for (const auto& [key, value] : *unfit.as_object()) {
            Value* inner = overrides.find(key);
            put_back(inner != nullptr ? *inner : overrides.set(key, {}), value);
        }
    }
}

struct Applied {
    Value fitting;
    Value unfit{};
    std::vector<reflgen::Error> warnings{};
};

/// A field that does not fit costs only itself.
reflgen::Result<Applied> apply(reflgen::Ref base, const Value& overrides, reflgen::Ref result) {
    for (Applied applied{overrides};;) {
        if (applied.fitting.kind() == Value::Kind::Null) {
            return result.set(base).transform([&] { return std::move(applied); });
        }
        const reflgen::Result<void> done = reflgen::apply_overrides_into(
            base, applied.fitting, result, {.warnings = &applied.warnings});
        if (done) {
            return applied;
        }
        applied.warnings.push_back(done.error());
        put_back(applied.unfit, take_unfit(applied.fitting, done.error().path()));
    }
}

reflgen::Result<Value> overrides_for(reflgen::Ref base, reflgen::Ref live, const Value& stored) {
    if (stored.kind() == Value::Kind::Null) {
        return reflgen::equal(base, live) ? stored : reflgen::overrides(base, live);
    }
    reflgen::Result<reflgen::Object> loaded = base.type().create();
    const reflgen::Result<Applied> applied =
        loaded ? apply(base, stored, loaded->ref()) : loaded.error();
    if (!applied) {
        return applied.error();
    }
    if (reflgen::equal(loaded->ref(), live)) {
        return stored;
    }
    reflgen::Result<Value> now = applied->fitting.kind() == Value::Kind::Null
                                     ? reflgen::overrides(base, live)
                                     : reflgen::overrides(base, live, applied->fitting);
    if (now) {
        put_back(*now, applied->unfit);
    }
    return now;
}

} // namespace

bool is_called(const reflgen::Ptr<Component>& component, std::string_view name) {
    return component ? reflgen::find_type(name) == component.type()
                     : type_name_of(component) == name;
}

reflgen::Result<void> inherit(GameObject object, const reflgen::Ptr<Component>& inherited,
                              reflgen::Ref component) {
    const ObjectRecord& record = record_of(object);
    return apply(*reflgen::Ref{inherited}.value(), overrides_of(record.overrides, inherited),
                 component)
        .transform([&](const Applied& applied) {
            const std::string& file = record.owner->url;
            for (const reflgen::Error& warning : applied.warnings) {
                log::warn((file.empty() ? "" : file + ": ") +
                          about(record.name, "overrides." + type_name_of(inherited) +
                                                 (warning.path().empty() ? "" : ".") +
                                                 warning.path() + ": " + warning.cause()));
            }
        });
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
