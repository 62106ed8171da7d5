// What differs between a value and its base.
#include "edit/ids.hpp"
#include "edit/overrides.hpp"
#include "edit/pairing.hpp"

#include <reflgen/overrides.hpp>

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace reflgen {
namespace detail::edit {
namespace {

std::string with_member(std::string object, std::string_view key, std::string_view value) {
    object.back() = ',';
    object.resize(object.size() == 2 ? 1 : object.size());
    return std::move(object.append(1, '"').append(key).append("\":").append(value).append(1, '}'));
}

std::string whole(std::string_view json) {
    return has_changes(json) ? with_member("{}", set_key, json) : std::string(json);
}

std::string removal() { return with_member("{}", remove_key, "true"); }

std::string differences(std::string_view base, std::string_view value, Slot slot);

/// With what says its type and version. An element of a list has its Key too.
std::string changed_members(const Node& base, const Node& value, bool is_element) {
    const std::vector<std::size_t> sources = pair_parts(base, value);
    Builder changed(true);
    bool differs = false;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const Part& part = value.parts[index];
        const std::string_view was = value_at(base, sources[index]);
        const Slot slot = value.slot_of(part);
        std::string own;
        if (is_element && !value.content_key.empty() && part.key == value.content_key) {
            own = changed_members(Node(was, slot), Node(part.value, slot), true);
        } else if (value.is_heading(part.key) || (is_element && value.is_key(part.key))) {
            changed.add(part.key, part.value);
        } else if (was != part.value) {
            own = differences(was, part.value, slot);
        }
        differs = differs || !own.empty();
        changed.add(escaped_key(part.key), own);
    }
    const std::vector<std::size_t> targets = inverted(sources, base.parts.size());
    for (std::size_t index = 0; index < targets.size(); ++index) {
        if (const Part& part = base.parts[index]; targets[index] == unpaired) {
            const Slot slot = base.slot_of(part);
            const std::string_view empty = or_empty_container("", slot);
            changed.add(escaped_key(part.key),
                        empty.empty() ? removal() : differences(part.value, empty, slot));
            differs = true;
        }
    }
    return differs || is_element ? changed.finish() : "";
}

/// Empty unless each element has one of its own.
std::optional<std::vector<std::string>>
identities_in(const Node& list, std::unordered_map<std::string_view, std::size_t>& places) {
    std::vector<std::string> identities;
    identities.reserve(list.parts.size());
    places.reserve(list.parts.size());
    for (const Part& element : list.parts) {
        const std::string& identity = identities.emplace_back(list.identity_of(element));
        if (identity.empty() || !places.emplace(identity, identities.size() - 1).second) {
            return std::nullopt;
        }
    }
    return identities;
}

/// Whether changes to one can make the other.
bool is_same_kind(const Node& base, const Node& value) {
    return base.is_like(value) &&
           (base.content_key.empty() || base.innermost().is_like(value.innermost()));
}

/// For an element of a list.
std::string changed_element(const Node& from, const Node& to, Slot slot) {
    const std::string base = wrapped_like(from, to);
    const std::string value = wrapped_like(to, from);
    if (!base.empty() || !value.empty()) {
        return changed_element(base.empty() ? from : Node(base, slot),
                               value.empty() ? to : Node(value, slot), slot);
    }
    return is_same_kind(from, to) ? changed_members(from, to, true) : whole(to.json);
}

std::string changed_elements(const Node& base, const Node& value) {
    std::unordered_map<std::string_view, std::size_t> places;
    std::unordered_map<std::string_view, std::size_t> new_places;
    const auto old_identities = identities_in(base, places);
    const auto identities = old_identities ? identities_in(value, new_places) : std::nullopt;
    if (!identities) {
        return whole(value.json);
    }
    Builder changed(false);
    for (std::size_t index = 0; index < base.parts.size(); ++index) {
        if (!new_places.contains((*old_identities)[index])) {
            const Node gone(base.parts[index].value, base.slot_of(base.parts[index]));
            changed.add("", with_member(changed_members(gone, gone, true), remove_key, "true"));
        }
    }
    std::vector<std::size_t> sources;
    for (const std::string& identity : *identities) {
        const auto place = places.find(identity);
        sources.push_back(place != places.end() ? place->second : unpaired);
    }
    const std::vector<bool> stays = stay_in_place(sources);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const Part& element = value.parts[index];
        const std::string_view was = value_at(base, sources[index]);
        if (stays[index] && was == element.value) {
            continue;
        }
        const Slot slot = value.slot_of(element);
        std::string own = changed_element(Node(was, slot), Node(element.value, slot), slot);
        changed.add("", stays[index] ? own
                                     : with_member(std::move(own), after_key,
                                                   index > 0 ? (*identities)[index - 1] : "null"));
    }
    return changed.is_empty() ? "" : changed.finish();
}

/// Takes two that are not the same text. Empty if they mean the same.
std::string differences(std::string_view base, std::string_view value, Slot slot) {
    const Node from(or_empty_container(base, slot), slot);
    const Node to(value, slot);
    if (const std::string wrapped = wrapped_like(from, to); !wrapped.empty()) {
        return differences(wrapped, value, slot);
    }
    if (const std::string wrapped = wrapped_like(to, from); !wrapped.empty()) {
        return differences(base, wrapped, slot);
    }
    if (!from.is_like(to) || (!to.has_members() && !to.is_list())) {
        return whole(value);
    }
    return to.has_members() ? changed_members(from, to, false) : changed_elements(from, to);
}

/// Where both say something of one value, and it is not of its parts, the new one stands.
std::string with_orphans(std::string_view fresh, std::string_view orphans) {
    const Parts own = parts_of(fresh);
    const Parts kept = parts_of(orphans);
    const auto is_at_odds = [&](const Part& part) {
        const std::string_view other = member(kept, part.key);
        return part.key == set_key || part.key == remove_key ||
               (!other.empty() && !is_container(other) && other != part.value);
    };
    if (!has_changes(fresh) || !has_changes(orphans) || fresh[0] != orphans[0] ||
        (is_object(fresh) && std::ranges::any_of(own, is_at_odds))) {
        return std::string(fresh.empty() ? orphans : fresh);
    }
    Builder both(is_object(fresh));
    for (const Part& part : kept) {
        both.add(part.key, is_array(fresh) ? std::string(part.value)
                                           : with_orphans(member(own, part.key), part.value));
    }
    for (const Part& part : own) {
        both.add(part.key, is_array(fresh) || member(kept, part.key).empty() ? part.value : "");
    }
    return both.finish();
}

} // namespace
} // namespace detail::edit

Result<Value> overrides(Ref base, Ref value, const Value& previous, const Context& context) {
    using namespace detail::edit;
    const Result<std::vector<std::string>> texts =
        comparable_json({base, value}, context, expects_links(previous));
    if (!texts) {
        return texts.error();
    }
    const detail::TypeInfo& type = detail::info_of(base.type());
    const Result<Applied> earlier = previous.kind() != Value::Kind::Null
                                        ? apply_to_json(texts->at(0), previous, type, context)
                                        : Applied();
    if (!earlier) {
        return earlier.error();
    }
    std::string found =
        texts->at(0) != texts->at(1) ? differences(texts->at(0), texts->at(1), {&type}) : "";
    found = without_link_ids(found, texts->at(1));
    // Null is taken, for no overrides at all.
    found = found == "null" ? with_member("{}", set_key, found) : std::move(found);
    return tree_of(earlier->orphans.empty() ? found : with_orphans(found, earlier->orphans));
}

} // namespace reflgen
