#include "document/shared_objects.hpp"

#include "document/keys.hpp"

#include <utility>

namespace reflgen::detail {
namespace {

/// No pointer points straight at another.
bool defines_object(const Value& value) {
    if (!is_plain_wrapper(value)) {
        return false;
    }
    const Value& content = *value.find(content_key);
    return content.find(id_key) == nullptr && content.find(reference_key) == nullptr;
}

} // namespace

SharedObjects::~SharedObjects() {
    for (auto& [id, target] : m_targets) {
        if (!target.kept_definition) {
            continue;
        }
        for (KeptLink* link : {target.kept_definition.get(), target.kept_reference.get()}) {
            link->shared = target.shared;
            link->watched = target.shared.keeper;
        }
        if (target.keeps_its_number && target.shared.object == nullptr) {
            target.kept_reference->identity.reset();
        }
        // Only the standard pointers have a weak kind.
        if (target.shared.kept_pointer == nullptr) {
            target.kept_reference->shared.keeper.reset();
        }
    }
}

std::optional<std::uint64_t> SharedObjects::take_unfilled() {
    while (!m_expected.empty()) {
        const std::uint64_t id = m_expected.back();
        m_expected.pop_back();
        if (!std::exchange(target(id).is_filled, true)) {
            return id;
        }
    }
    return std::nullopt;
}

void SharedObjects::link(Value& kept) {
    if (Value::Array* elements = kept.as_array()) {
        for (Value& element : *elements) {
            link(element);
        }
    } else if (Value::Members* members = kept.as_object()) {
        for (auto& [key, value] : *members) {
            if (key == id_key && defines_object(kept)) {
                link_id(value, true);
            } else if (const auto id = key == id_key ? value.as_uint() : std::nullopt) {
                target(*id).keeps_its_number = true;
            } else if (key == reference_key && members->size() == 1) {
                link_id(value, false);
            }
            link(value);
        }
    }
}

void SharedObjects::link_id(Value& id, bool is_definition) {
    const std::optional<std::uint64_t> number = id.as_uint();
    // Anything else is some other program's use of the key, and stays as it is.
    if (!number || !(is_definition || find_definition(*number))) {
        return;
    }
    Target& linked = target(*number);
    if (!linked.kept_definition) {
        KeptLink link;
        link.literal = std::to_string(shown_id(*number));
        link.identity = std::make_shared<char>();
        linked.kept_definition = std::make_shared<KeptLink>(link);
        linked.kept_reference = std::make_shared<KeptLink>(link);
    }
    id = ValueAccess::of_kept_id(is_definition ? linked.kept_definition : linked.kept_reference);
}

} // namespace reflgen::detail
