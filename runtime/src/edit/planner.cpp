#include "edit/planner.hpp"

#include "codec/keys.hpp"
#include "edit/pairing.hpp"

#include <algorithm>
#include <numeric>

namespace reflgen::detail::edit {
namespace {

using formats::Edit;

template <class Float> bool is_same_float(std::string_view one, std::string_view other) {
    const std::optional<Float> number = parse_float<Float>(one);
    return number && number == parse_float<Float>(other);
}

/// Whether the old spelling would load as the new value.
bool is_same_scalar(std::string_view old, const Node& fresh) {
    if (!is_number_literal(old) || !is_number_literal(fresh.json) ||
        old.starts_with('-') != fresh.json.starts_with('-')) {
        return false;
    }
    if (fresh.is_a(Shape::Float) || fresh.is_a(Shape::Double)) {
        return fresh.is_a(Shape::Float) ? is_same_float<float>(old, fresh.json)
                                        : is_same_float<double>(old, fresh.json);
    }
    return tree_of(old) == tree_of(fresh.json);
}

/// Whether each part of the text became the same part of what was loaded. Not so after a migration.
bool is_loaded_as_written(const Node& old, const Node& loaded) {
    if (is_array(old.json)) {
        return is_array(loaded.json) && old.parts.size() == loaded.parts.size() &&
               !loaded.is_a(Shape::Set) && !loaded.is_a(Shape::Map);
    }
    return is_object(loaded.json) && old.content_key == loaded.content_key &&
           (!loaded.is_a(Shape::Class) ||
            std::ranges::all_of(loaded.type->versions, [&](const VersionInfo& version) {
                return member(old.parts, version.key) == member(loaded.parts, version.key);
            }));
}

/// The user's own map may keep its entries in the order in which they came.
bool has_own_order(const Node& node) {
    return node.is_a(Shape::Map) && !node.type->cpp_name().starts_with("std::");
}

bool changes_nothing(const Edit& edit) {
    std::size_t next = 0;
    return edit.parts.size() == edit.old_size &&
           std::ranges::all_of(edit.parts, [&](const Edit& part) {
               return part.kind == Edit::Kind::Keep && !part.is_renamed && part.source == next++;
           });
}

/// Old members keep their order, and a new one follows the member that the writer puts before it.
void sort_as_in_file(std::vector<Edit>& members) {
    std::vector<std::pair<std::size_t, std::size_t>> places;
    std::size_t place = 0;
    for (const Edit& member : members) {
        place = member.source != Edit::added ? member.source + 1 : place;
        places.emplace_back(place, places.size());
    }
    std::ranges::sort(places);
    std::vector<Edit> sorted;
    sorted.reserve(members.size());
    for (const auto& entry : places) {
        sorted.push_back(std::move(members[entry.second]));
    }
    members = std::move(sorted);
}

/// For each element of what was loaded, its place in the text. They differ where a hook or an
/// adapter sorts the list, which only matters for those that change, move or go.
std::vector<std::size_t> places_in_text(const Node& old, const Node& loaded, const Node& fresh) {
    std::vector<std::size_t> places(old.parts.size());
    std::iota(places.begin(), places.end(), std::size_t{0});
    const auto is_in_place = [&](std::size_t index) {
        const Part& part = loaded.parts[index];
        if (value_at(fresh, index < fresh.parts.size() ? index : unpaired) == part.value ||
            old.parts[index].value == part.value) {
            return true;
        }
        const std::string identity = loaded.identity_of(part);
        return !identity.empty() && identity == old.identity_of(old.parts[index]);
    };
    if (std::ranges::all_of(places, is_in_place)) {
        return places;
    }
    std::vector<std::size_t> found = pair_parts(old, loaded);
    return std::ranges::count(found, unpaired) == 0 ? std::move(found) : std::move(places);
}

} // namespace

Edit Planner::plan(std::string_view old, std::string_view loaded, std::string_view fresh,
                   Slot slot) {
    Edit edit{.json = fresh};
    if (fresh == (loaded.empty() ? old : loaded)) {
        return edit;
    }
    const Node to(fresh, slot);
    if (!is_container(fresh) || old[0] != fresh[0]) {
        edit.kind = is_same_scalar(old, to) ? Edit::Kind::Keep : Edit::Kind::Replace;
        return edit;
    }
    const Node from(old, slot);
    if (std::string flat = unwrapped_like(to, from); !flat.empty()) {
        const std::string_view meant =
            m_texts.emplace_back(unwrapped_like(Node(loaded, slot), from));
        return plan(old, meant, m_texts.emplace_back(std::move(flat)), slot);
    }
    const Node meant = loaded == old ? from : Node(loaded, slot);
    const bool is_known = meant.type == to.type && meant.named_type == to.named_type &&
                          is_loaded_as_written(from, meant);
    if (is_object(fresh)) {
        plan_members(from, is_known ? &meant : nullptr, to, edit);
    } else {
        plan_elements(from, is_known ? &meant : nullptr, to, edit);
    }
    edit.old_size = from.parts.size();
    edit.kind = changes_nothing(edit) ? Edit::Kind::Keep : Edit::Kind::ChangeParts;
    if (edit.kind == Edit::Kind::Keep) {
        edit.parts = std::vector<Edit>();
    } else if (from.parts.empty() && is_known) {
        edit.json = changed_fields(loaded, fresh, slot);
    }
    return edit;
}

void Planner::plan_elements(const Node& old, const Node* loaded, const Node& fresh, Edit& edit) {
    const std::vector<std::size_t> sources = pair_parts(loaded != nullptr ? *loaded : old, fresh);
    const std::vector<std::size_t> places =
        loaded != nullptr ? places_in_text(old, *loaded, fresh) : std::vector<std::size_t>();
    edit.parts.reserve(sources.size());
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const Part& element = fresh.parts[index];
        const std::size_t source = sources[index];
        const std::size_t place = loaded != nullptr && source != unpaired ? places[source] : source;
        edit.parts.push_back(source == unpaired
                                 ? Edit{Edit::Kind::Replace, element.value}
                                 : plan(old.parts[place].value,
                                        loaded != nullptr ? loaded->parts[source].value : "",
                                        element.value, fresh.slot_of(element)));
        edit.parts.back().source = place;
    }
    if (!std::ranges::is_sorted(places)) {
        sort_as_in_file(edit.parts);
    }
}

void Planner::plan_members(const Node& old, const Node* loaded, const Node& fresh, Edit& edit) {
    const std::vector<std::size_t> sources = pair_parts(old, fresh);
    const std::vector<std::size_t> meanings =
        loaded != nullptr ? pair_parts(*loaded, fresh) : std::vector(sources.size(), unpaired);
    // Those that the writer does not have stay if the reader passed them over.
    const std::vector<std::size_t> targets = inverted(sources, old.parts.size());
    const std::vector<std::size_t> loaded_as =
        loaded != nullptr ? pair_parts(*loaded, old) : std::vector<std::size_t>();
    for (std::size_t index = 0; index < old.parts.size(); ++index) {
        const Part& part = old.parts[index];
        const bool is_passed_over = loaded != nullptr
                                        ? loaded_as[index] == unpaired
                                        : part.key == schema_key && !old.is_a(Shape::Value) &&
                                              old.field(part.key) == nullptr;
        if (targets[index] == unpaired && is_passed_over) {
            edit.parts.push_back({Edit::Kind::Keep, part.value, index, part.key});
        }
    }
    const auto passed_over = static_cast<std::ptrdiff_t>(edit.parts.size());
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const Part& part = fresh.parts[index];
        const std::string_view was = loaded != nullptr ? value_at(*loaded, meanings[index]) : "";
        if (const std::size_t source = sources[index]; source != unpaired) {
            Edit& changed = edit.parts.emplace_back(
                plan(old.parts[source].value, was, part.value, fresh.slot_of(part)));
            changed.source = source;
            changed.json_key = part.key;
            changed.is_renamed = loaded == nullptr && old.parts[source].key != part.key;
        } else if (was != part.value) {
            edit.parts.push_back({Edit::Kind::Replace,
                                  changed_fields(was, part.value, fresh.slot_of(part)), Edit::added,
                                  part.key});
        }
    }
    if (!has_own_order(fresh)) {
        // What is new and first goes after a "$schema" that begins the object.
        const bool has_schema = passed_over > 0 && edit.parts[0].source == 0;
        std::rotate(edit.parts.begin() + (has_schema ? 1 : 0), edit.parts.begin() + passed_over,
                    edit.parts.end());
        sort_as_in_file(edit.parts);
    }
}

/// A class is filled on top of its default, and so needs only the keys that differ from that.
std::string_view Planner::changed_fields(std::string_view loaded, std::string_view fresh,
                                         Slot slot) {
    if (!is_object(loaded) || !is_object(fresh) || slot.type == nullptr ||
        slot.type->shape != Shape::Class || slot.type->constructor != nullptr || slot.type->omits) {
        return fresh;
    }
    const Node from(loaded, slot);
    const Node to(fresh, slot);
    Builder changed(true);
    for (const Part& part : to.parts) {
        const FieldInfo* field = to.field(part.key);
        const std::string_view was = member(from.parts, part.key);
        if (field == nullptr || field->is_required || was != part.value) {
            changed.add(part.key, changed_fields(was, part.value, to.slot_of(part)));
        }
    }
    return m_texts.emplace_back(changed.finish());
}

} // namespace reflgen::detail::edit
