#include "edit/ids.hpp"
#include "edit/pairing.hpp"

#include <reflgen/merge.hpp>

namespace reflgen {
namespace detail::edit {
namespace {

void list_changes(std::string_view from_json, std::string_view to_json, Slot slot,
                  const std::string& path, std::vector<Change>& changes) {
    const Node from(or_empty_container(from_json, slot), slot);
    const Node to(or_empty_container(to_json, slot), slot);
    if (!from.is_like(to)) {
        changes.push_back({path, without_link_ids(from_json), without_link_ids(to_json)});
        return;
    }
    const auto path_of = [&](const Node& whole, std::size_t index) {
        std::string inner = path;
        append_to_path(inner, whole, whole.parts[index], index);
        return inner;
    };
    const std::vector<std::size_t> sources = pair_parts(from, to);
    const std::vector<std::size_t> targets = inverted(sources, from.parts.size());
    for (std::size_t index = 0; index < targets.size(); ++index) {
        if (const Part& part = from.parts[index]; targets[index] == unpaired) {
            list_changes(part.value, "", from.slot_of(part), path_of(from, index), changes);
        }
    }
    const std::vector<bool> stays = stay_in_place(sources);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const Part& part = to.parts[index];
        const std::string_view was = value_at(from, sources[index]);
        if (!was.empty() && !stays[index] && !to.has_members()) {
            changes.push_back(
                {path_of(to, index), std::to_string(sources[index]), std::to_string(index), true});
        }
        if (was != part.value) {
            list_changes(was, part.value, to.slot_of(part), path_of(to, index), changes);
        }
    }
}

} // namespace
} // namespace detail::edit

Result<std::vector<Change>> changes(Ref from, Ref to, const Context& context) {
    return detail::edit::comparable_json({from, to}, context)
        .transform([&](const std::vector<std::string>& texts) {
            std::vector<Change> found;
            if (texts[0] != texts[1]) {
                detail::edit::list_changes(texts[0], texts[1], {&detail::info_of(from.type())}, "",
                                           found);
            }
            return found;
        });
}

} // namespace reflgen
