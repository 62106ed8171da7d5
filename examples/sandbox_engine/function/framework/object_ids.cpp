#include "function/framework/object_ids.hpp"

#include "core/hash.hpp"
#include "core/log.hpp"
#include "function/framework/objects.hpp"

#include <reflgen/for_each.hpp>
#include <reflgen/registry.hpp>
#include <reflgen/to_value.hpp>

#include <filesystem>
#include <unordered_map>
#include <unordered_set>

namespace sandbox {
namespace {

void change_id(ObjectId& id, const NewIds& ids) {
    if (const auto found = ids.find(id); found != ids.end()) {
        id = found->second;
    }
}

void change_texts(reflgen::Value& value, const NewIds& ids) {
    if (const std::string* text = value.as_string(); text != nullptr && ids.contains(*text)) {
        value = ids.at(*text);
    } else if (reflgen::Value::Array* elements = value.as_array()) {
        for (reflgen::Value& element : *elements) {
            change_texts(element, ids);
        }
    } else if (reflgen::Value::Members* members = value.as_object()) {
        for (reflgen::Value::Member& member : *members) {
            change_texts(member.value, ids);
        }
    }
}

} // namespace

ObjectId id_from(std::uint64_t number) {
    // SplitMix64's finalizer.
    number = (number ^ (number >> 30U)) * 0xBF58476D1CE4E5B9U;
    number = (number ^ (number >> 27U)) * 0x94D049BB133111EBU;
    number ^= number >> 31U;
    ObjectId id(12, '0');
    for (char& digit : id) {
        digit = "0123456789abcdef"[number % 16];
        number /= 16;
    }
    return id;
}

void give_ids(LevelRes& level, const std::string& url) {
    std::unordered_set<ObjectId> taken;
    for (ObjectInstanceRes& instance : level.m_objects) {
        if (!instance.m_id.empty() && !taken.insert(instance.m_id).second) {
            log::warn(url + ": " +
                      about(instance.m_name, "an earlier object has its id, \"" +
                                                 std::exchange(instance.m_id, {}) +
                                                 "\", so it gets another"));
        }
    }
    // A cooked twin has the same.
    const std::string file =
        std::filesystem::path(url).lexically_normal().replace_extension().generic_string();
    std::unordered_map<std::uint64_t, std::uint64_t> repeats;
    for (ObjectInstanceRes& instance : level.m_objects) {
        while (instance.m_id.empty()) {
            const std::uint64_t hash = stable_hash({file, instance.m_name, instance.m_definition});
            if (ObjectId id = id_from(hash + repeats[hash]++); taken.insert(id).second) {
                instance.m_id = std::move(id);
            }
        }
    }
}

void change_ids(ObjectInstanceRes& instance, const NewIds& ids) {
    change_id(instance.m_id, ids);
    change_id(instance.m_parent, ids);
}

void change_references(GameObject object, const NewIds& ids) {
    for (const ObjectRecord::Slot& slot : record_of(object).slots) {
        if (slot.type != nullptr && !ids.empty()) {
            reflgen::for_each<ObjectRef>(live_component(object, *slot.type),
                                         [&](ObjectRef& ref) { change_id(ref.id, ids); });
        }
    }
}

void change_unknown_references(ObjectInstanceRes& instance, const NewIds& ids) {
    for (auto& [type_name, fields] : instance.m_overrides) {
        if (reflgen::find_type(type_name) == nullptr) {
            change_texts(fields, ids);
        }
    }
    for (reflgen::Ptr<Component>& component : instance.m_instanced_components) {
        if (component.unknown() != nullptr) {
            reflgen::Value data = *component.unknown();
            if (reflgen::Value* fields = data.find("$context")) {
                change_texts(*fields, ids);
            }
            std::vector<reflgen::Error> known;
            if (auto changed =
                    reflgen::from_value<reflgen::Ptr<Component>>(data, {.warnings = &known})) {
                component = *std::move(changed);
            }
        }
    }
}

} // namespace sandbox
