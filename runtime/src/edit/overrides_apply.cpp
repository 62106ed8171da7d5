// Lays overrides over a base, which may have changed since they were found.
#include "base/messages.hpp"
#include "base/warnings.hpp"
#include "codec/keys.hpp"
#include "codec/versions.hpp"
#include "edit/ids.hpp"
#include "edit/overrides.hpp"
#include "edit/pairing.hpp"
#include "reflect/ref_access.hpp"
#include "reflect/type_index.hpp"
#include "json/strings.hpp"

#include <reflgen/overrides.hpp>

#include <algorithm>
#include <deque>
#include <list>
#include <unordered_map>

namespace reflgen {
namespace detail::edit {
namespace {

/// The value after an override, which is empty if it goes, and the part of the override that found
/// no target.
struct Outcome {
    std::string_view value;
    std::string_view orphan{};
};

/// The elements of a list by their identities, for overrides to change and move.
class KeyedList {
public:
    using Place = std::list<std::string_view>::iterator;

    explicit KeyedList(const Node& list) {
        m_places.reserve(list.parts.size());
        for (const Part& element : list.parts) {
            add(list.identity_of(element), element.value);
        }
    }

    /// Null if there is none.
    const Place* find(const std::string& identity) const {
        const auto found = m_places.find(identity);
        return found != m_places.end() && !identity.empty() ? &found->second : nullptr;
    }

    Place add(std::string identity, std::string_view value) {
        const auto place = m_elements.insert(m_elements.end(), value);
        m_places.try_emplace(std::move(identity), place);
        return place;
    }

    /// It stays where it is if the other is gone.
    void move_after(Place element, std::string_view identity) {
        const Place* anchor = find(std::string(identity));
        if (const TypeInfo* renamed =
                anchor == nullptr ? current_index(nullptr).find(text_of(identity)) : nullptr) {
            anchor = find(json::quote(renamed->name()));
        }
        if (anchor != nullptr || identity == "null") {
            m_elements.splice(anchor != nullptr ? std::next(*anchor) : m_elements.begin(),
                              m_elements, element);
        }
    }

    [[nodiscard]] std::string json() const {
        Builder list(false);
        for (const std::string_view element : m_elements) {
            list.add("", element);
        }
        return list.finish();
    }

private:
    std::list<std::string_view> m_elements;
    std::unordered_map<std::string, Place> m_places;
};

class Applier {
public:
    Applier(std::string_view base, std::string_view overrides, const Context& context)
        : m_base(base), m_overrides(overrides), m_defined({base, overrides}), m_context(context) {}

    Result<Applied> apply_all(const TypeInfo& type) {
        const Outcome outcome = apply(m_base, m_overrides, {&type});
        if (!m_status) {
            return m_status.error();
        }
        std::string json = without_dangling(outcome.value, {&type});
        return Applied{std::move(json), std::string(outcome.orphan), std::move(m_warnings)};
    }

private:
    std::string_view keep(std::string text) { return m_texts.emplace_back(std::move(text)); }

    [[nodiscard]] std::string path() const {
        std::string text;
        for (const auto& [whole, part] : m_trail) {
            append_to_path(text, *whole, part, 0);
        }
        return text;
    }

    Outcome without_target(std::string_view base, std::string_view change,
                           const std::string& hint = "") {
        m_warnings.emplace_back(ErrorCode::MissingKey, "the target of this override is gone" + hint,
                                path());
        return {base, change};
    }

    /// The base may have come to refer to an object that the overrides remove.
    std::string without_dangling(std::string_view json, Slot slot) {
        std::string out;
        for (const std::string_view reference : DefinedIds({json}).dangling_in(json, slot)) {
            const auto before = static_cast<std::size_t>(reference.data() - json.data());
            out.append(json.substr(0, before)).append("null");
            json.remove_prefix(before + reference.size());
            m_warnings.emplace_back(ErrorCode::MissingKey, "the overrides remove the object of " +
                                                               std::string(reference) +
                                                               ", which is now null");
        }
        return out.append(json);
    }

    Outcome apply(std::string_view base, std::string_view change, Slot slot) {
        const Parts marks = is_object(change) ? parts_of(change) : Parts();
        if (const std::string_view whole = has_changes(change) ? member(marks, set_key) : change;
            !whole.empty()) {
            return m_defined.dangling_in(whole, slot).empty() ? Outcome{whole}
                                                              : without_target(base, change);
        }
        if (!member(marks, remove_key).empty()) {
            return base.empty() ? without_target(base, change) : Outcome();
        }
        const Node from(or_empty_container(base, slot), slot);
        const Node changes(upgraded(change, slot), slot);
        if (std::string wrapped = wrapped_like(from, changes); !wrapped.empty()) {
            return apply(keep(std::move(wrapped)), change, slot);
        }
        // An id needs a wrapper, whether or not the base has one.
        const bool has_id = !member(marks, id_key).empty();
        if (std::string wrapped = wrapped_like(changes, has_id && from.content_key.empty()
                                                            ? Node(R"({"$context":{}})", slot)
                                                            : from);
            !wrapped.empty()) {
            return apply(base, keep(std::move(wrapped)), slot);
        }
        if (!from.is_like(changes) || (!from.has_members() && !from.is_list())) {
            return without_target(base, change);
        }
        return from.has_members() ? apply_members(from, changes) : apply_elements(from, changes);
    }

    /// Runs the Migrate functions of the class that it is for, through any wrapper.
    std::string_view upgraded(std::string_view change, Slot slot) {
        const Node node = Node(change, slot).innermost();
        const auto is_current = [&](const VersionInfo& version) {
            return member(node.parts, version.key) == std::to_string(version.number);
        };
        if (!node.is_a(Shape::Class) || !is_object(node.json) ||
            std::ranges::all_of(node.type->versions, is_current)) {
            return change;
        }
        Value tree = tree_of(node.json);
        const Result<std::string> json = upgrade(tree, *node.type, m_context).and_then([&] {
            for (const VersionInfo& version : node.type->versions) {
                tree.set(version.key, version.number);
            }
            return json_of_tree(tree);
        });
        if (!json) {
            m_status =
                m_status ? Error(json.error().code(), json.error().cause(), path()) : m_status;
            return change;
        }
        return keep(std::string(change).replace(
            static_cast<std::size_t>(node.json.data() - change.data()), node.json.size(), *json));
    }

    Outcome apply_members(const Node& base, Node changes) {
        std::erase_if(changes.parts, [](const Part& part) { return part.key == after_key; });
        const Parts as_written = changes.parts;
        for (Part& part : changes.parts) {
            part.key = unescaped_key(part.key);
        }
        const std::vector<std::size_t> targets = pair_parts(base, changes);
        Parts members = base.parts;
        Builder orphans(true);
        bool has_orphans = false;
        for (std::size_t index = 0; index < targets.size(); ++index) {
            const Part& change = changes.parts[index];
            if (changes.is_heading(change.key)) {
                orphans.add(change.key, change.value);
                continue;
            }
            Part& target = targets[index] != unpaired ? members[targets[index]]
                                                      : members.emplace_back(Part{change.key, ""});
            m_trail.emplace_back(&changes, change);
            const Outcome outcome = apply_member(base, target.value, change);
            m_trail.pop_back();
            target.value = outcome.value;
            has_orphans = has_orphans || !outcome.orphan.empty();
            orphans.add(as_written[index].key,
                        changes.is_key(change.key) ? change.value : outcome.orphan);
        }
        Builder result(true);
        for (const Part& part : members) {
            result.add(part.key, part.value);
        }
        return {keep(result.finish()), has_orphans ? keep(orphans.finish()) : ""};
    }

    Outcome apply_member(const Node& base, std::string_view target, const Part& change) {
        const FieldInfo* field = base.field(change.key);
        if (base.is_a(Shape::Class) && field == nullptr &&
            (!base.type->extra || base.type->members.find(change.key) != nullptr)) {
            std::vector<std::string_view> names;
            for (const Part& part : base.parts) {
                names.push_back(part.key);
            }
            return without_target(target, change.value, suggestion(change.key, names));
        }
        // A field that is left out has its default, as the override wants.
        const bool is_removal =
            is_object(change.value) && !member(parts_of(change.value), remove_key).empty();
        const bool is_id = change.key == id_key && !base.content_key.empty();
        return (field != nullptr || is_id) && is_removal
                   ? Outcome()
                   : apply(target, change.value, base.slot_of(change));
    }

    /// For an element that the overrides add. One of another type they have always replaced.
    void check_is_free(std::string_view there, std::string_view added, Slot slot) {
        if (Node(there, slot).is_like(Node(added, slot)) &&
            without_ids(there) != without_ids(added)) {
            m_warnings.emplace_back(ErrorCode::RepeatedKey,
                                    "the overrides add this element, and hide one that the base "
                                    "now has under the same key",
                                    path());
        }
    }

    Outcome apply_elements(const Node& base, const Node& changes) {
        KeyedList list(base);
        Builder orphans(false);
        for (const Part& change : changes.parts) {
            const Slot slot = changes.slot_of(change);
            const Parts marks = parts_of(change.value);
            const std::string_view whole = member(marks, set_key);
            const Part named{"", upgraded(whole.empty() ? change.value : whole, slot)};
            std::string identity = base.identity_of(named);
            const KeyedList::Place* found = list.find(identity);
            m_trail.emplace_back(&base, named);
            if ((found == nullptr || (**found).empty()) && whole.empty()) {
                orphans.add("", without_target("", change.value).orphan);
            } else {
                if (found != nullptr && !whole.empty() && !member(marks, after_key).empty()) {
                    check_is_free(**found, whole, slot);
                }
                const auto element = found != nullptr ? *found : list.add(std::move(identity), "");
                const Outcome outcome =
                    apply(*element, whole.empty() ? named.value : change.value, slot);
                *element = outcome.value;
                orphans.add("", outcome.orphan);
                if (const std::string_view anchor = member(marks, after_key); !anchor.empty()) {
                    list.move_after(element, anchor);
                }
            }
            m_trail.pop_back();
        }
        return {keep(list.json()), orphans.is_empty() ? "" : keep(orphans.finish())};
    }

    std::string_view m_base;
    std::string_view m_overrides;
    DefinedIds m_defined;
    const Context& m_context;
    Result<void> m_status;
    std::vector<Error> m_warnings;
    std::vector<std::pair<const Node*, Part>> m_trail;
    std::deque<std::string> m_texts;
};

} // namespace

bool expects_links(const Value& overrides) {
    if (const Value::Array* elements = overrides.as_array()) {
        return std::ranges::any_of(*elements, expects_links);
    }
    const Value::Members* members = overrides.as_object();
    return members != nullptr && std::ranges::any_of(*members, [](const Value::Member& member) {
               return member.key == link_key || expects_links(member.value);
           });
}

Result<Applied> apply_to_json(std::string_view base, const Value& overrides, const TypeInfo& type,
                              const Context& context) {
    if (overrides.kind() == Value::Kind::Null) {
        return Applied{std::string(base), {}, {}};
    }
    return json_of_tree(overrides).and_then(
        [&](const std::string& json) { return Applier(base, json, context).apply_all(type); });
}

} // namespace detail::edit

Result<void> apply_overrides_into(Ref base, const Value& overrides, Ref result,
                                  const ReadOptions& options) {
    using namespace detail::edit;
    if (result.type() != base.type()) {
        return detail::is_not(result.type(), "a " + std::string(base.type().name()));
    }
    const Result<Applied> applied =
        comparable_json({base}, options.context, expects_links(overrides))
            .and_then([&](const std::vector<std::string>& texts) {
                return apply_to_json(texts.front(), overrides, detail::info_of(base.type()),
                                     options.context);
            });
    if (!applied || (options.strict && !applied->warnings.empty())) {
        return applied ? applied->warnings.front() : applied.error();
    }
    for (const Error& warning : applied->warnings) {
        detail::deliver_warning(options, warning);
    }
    return read_json(applied->json, result, options);
}

} // namespace reflgen
