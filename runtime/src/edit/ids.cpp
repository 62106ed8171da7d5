#include "edit/ids.hpp"

#include "codec/keys.hpp"
#include "edit/pairing.hpp"
#include "reflect/ref_access.hpp"
#include "json/writer.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>

namespace reflgen::detail::edit {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// Each search is for the '$', which is rare, and not for the quote before it.

bool has_link_ids(std::string_view json) { return json.find(R"($linkId":)") != nowhere; }
bool has_ids(std::string_view json) {
    return json.find(R"($id":)") != nowhere || has_link_ids(json);
}

/// A key that holds an id, or refers to one, as it stands in a text.
struct IdMember {
    std::string_view key;
    Id id;
    /// Of its first quote, and after its number.
    std::size_t begin;
    std::size_t end;
};

template <class Visit> void for_each_id(std::string_view json, Visit visit) {
    for (std::size_t sign = json.find('$', 1); sign != nowhere; sign = json.find('$', sign + 1)) {
        const std::size_t at = sign - 1;
        if (json[at] != '"') {
            continue;
        }
        const std::size_t quote = json.find('"', at + 1);
        const std::string_view key = json.substr(at + 1, quote - at - 1);
        const std::optional<IdKind> kind = id_kind_of(key);
        // Within a string, a quote has a backslash before it.
        if (kind && at > 0 && json[at - 1] != '\\' && json.substr(quote).starts_with("\":")) {
            const std::size_t digits = quote + 2;
            const std::size_t end = json.find_first_not_of("0123456789", digits);
            if (end > digits && (json[end] == ',' || json[end] == '}')) {
                visit(IdMember{
                    key, {*kind, std::string(json.substr(digits, end - digits))}, at, end});
            }
        }
    }
}

/// `number_for(IdMember)` gives its new number, or nothing to take the member out.
template <class NumberFor>
std::string with_ids_replaced(std::string_view json, NumberFor number_for) {
    std::string out;
    std::size_t copied = 0;
    for_each_id(json, [&](const IdMember& member) {
        out.append(json, copied, member.begin - copied);
        copied = member.end;
        if (const std::optional<std::string_view> number = number_for(member)) {
            out.append(1, '"').append(member.key).append("\":").append(*number);
        } else if (json[copied] == ',') {
            ++copied;
        } else if (out.ends_with(',')) {
            out.pop_back();
        }
    });
    return out.append(json, copied);
}

std::string_view number_at(const Node& node, std::string_view key) {
    const std::string_view id = member(node.parts, key);
    return std::ranges::all_of(id, is_digit) ? id : "";
}

/// Empty unless it is the wrapper of a shared object.
std::string_view id_of(const Node& node) {
    return !node.content_key.empty() ? number_at(node, id_key) : "";
}

std::string_view link_id_of(const Node& node) {
    return node.is_a(Shape::Class) ? number_at(node, link_id_key) : "";
}

std::uint64_t hash_of(std::string_view text, std::uint64_t seed = 0) {
    return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

class IdChooser {
public:
    Ids choose(std::string_view json, std::string_view old, const TypeInfo& type) {
        m_has_link_ids = has_link_ids(json);
        collect(json, old, {&type}, 0);
        // What unknown data says keeps its numbers.
        std::set<Id> taken;
        for_each_id(json, [&](const IdMember& member) {
            if (!m_ids.contains(member.id)) {
                taken.insert(member.id);
            }
        });
        for (const Definition& object : m_definitions) {
            if (!object.old_id.empty() &&
                taken.insert({object.id.kind, std::string(object.old_id)}).second) {
                m_ids.at(object.id) = object.old_id;
            }
        }
        std::map<std::uint64_t, std::uint64_t> twins;
        for (const Definition& object : m_definitions) {
            std::string& id = m_ids.at(object.id);
            const std::uint64_t hash = id.empty() ? hash_of_object(object) : 0;
            while (id.empty()) {
                // Short enough to read, and two branches are unlikely to choose the same.
                constexpr std::uint64_t most = 1'000'000'000'000;
                const std::string next = std::to_string((hash + twins[hash]++) % most);
                id = taken.insert({object.id.kind, next}).second ? next : "";
            }
        }
        return std::move(m_ids);
    }

private:
    struct Definition {
        Id id;
        std::string_view old_id;
        std::string_view json;
        Slot slot;
        std::uint64_t place;
    };

    /// A shared object has no place of its own: it is written wherever it is first reached.
    static std::uint64_t hash_of_object(const Definition& object) {
        if (object.id.kind == IdKind::Linked) {
            return object.place;
        }
        const Node content = Node(object.json, object.slot).innermost();
        const std::string_view key = content.key_value();
        return hash_of(key.empty() ? without_ids(content.json)
                                   : std::string(content.type->name()) + std::string(key));
    }

    /// A hash of the way to the part, by no position in a list.
    [[nodiscard]] std::uint64_t place_of(const Node& whole, const Part& part,
                                         std::uint64_t place) const {
        if (!m_has_link_ids || !whole.content_key.empty()) {
            return place;
        }
        const std::string step =
            whole.has_members() ? std::string(part.key) : whole.identity_of(part);
        return hash_of(step.empty() ? without_ids(part.value) : step, place);
    }

    void define(Definition object) {
        if (!object.id.number.empty() && m_ids.emplace(object.id, "").second) {
            m_definitions.push_back(std::move(object));
        }
    }

    void collect(std::string_view json, std::string_view old_json, Slot slot, std::uint64_t place) {
        const Node node(json, slot);
        const Node old(old_json, slot);
        if (node.is_a(Shape::Value)) {
            return;
        }
        define({{IdKind::Shared, std::string(id_of(node))},
                node.named_type == old.named_type ? id_of(old) : "",
                json,
                slot,
                place});
        // An object gains or loses its wrapper with its first reference.
        if (!node.content_key.empty() && old.content_key.empty()) {
            const auto content = std::ranges::find(node.parts, node.content_key, &Part::key);
            if (content != node.parts.end()) {
                collect(content->value, old_json, node.slot_of(*content), place);
            }
            return;
        }
        const Node was = node.content_key.empty() ? old.innermost() : old;
        define({{IdKind::Linked, std::string(link_id_of(node))},
                node.type == was.type ? link_id_of(was) : "",
                json,
                slot,
                place});
        const std::vector<std::size_t> sources = pair_parts(was, node);
        for (std::size_t index = 0; index < node.parts.size(); ++index) {
            const Part& part = node.parts[index];
            if (const Slot inner = node.slot_of(part);
                inner.type != nullptr && has_ids(part.value)) {
                collect(part.value, value_at(was, sources[index]), inner,
                        place_of(node, part, place));
            }
        }
        if (const std::string_view further = member(node.parts, objects_key);
            !id_of(node).empty()) {
            for (const Part& object : parts_of(further)) {
                collect(object.value, "", slot, place);
            }
        }
    }

    bool m_has_link_ids = false;
    std::vector<Definition> m_definitions;
    Ids m_ids;
};

Result<std::string> json_of(Ref value, const Context& context, bool names_all_objects) {
    Passes first;
    if (names_all_objects) {
        (first.links = std::make_unique<WrittenLinks>())->name_all_objects();
    }
    const WriteOptions options{.context = context};
    ProxyBuffer buffer;
    return make_and_fill<std::string>([&](std::string& text) {
        const auto write = [&](Passes& passes) {
            return json::write_compact(info_of(value.type()), RefAccess::load(value, buffer), text,
                                       options, {.sorts = true}, passes);
        };
        return write_in_passes(value, write, std::move(first));
    });
}

} // namespace

std::optional<IdKind> id_kind_of(std::string_view key) {
    if (key == id_key || key == reference_key) {
        return IdKind::Shared;
    }
    return is_link_key(key) ? std::optional(IdKind::Linked) : std::nullopt;
}

Ids stable_ids(std::string_view json, std::string_view old, const TypeInfo& type) {
    return has_ids(json) ? IdChooser().choose(json, old, type) : Ids();
}

std::string with_stable_ids(std::string json, std::string_view old, const TypeInfo& type) {
    const Ids ids = stable_ids(json, old, type);
    return ids.empty() ? std::move(json) : with_ids_replaced(json, [&](const IdMember& member) {
        const auto found = ids.find(member.id);
        return std::string_view(found != ids.end() ? found->second : member.id.number);
    });
}

Result<std::vector<std::string>> comparable_json(std::initializer_list<Ref> values,
                                                 const Context& context, bool expects_links) {
    const Type& type = values.begin()->type();
    std::vector<std::string> texts;
    for (const Ref& value : values) {
        Result<std::string> json = value.type() == type
                                       ? json_of(value, context, expects_links)
                                       : is_not(value.type(), "a " + std::string(type.name()));
        if (!json) {
            return json.error();
        }
        if (!expects_links && has_links(*json)) {
            return comparable_json(values, context, true);
        }
        texts.push_back(with_stable_ids(
            *std::move(json), texts.empty() ? std::string_view() : texts.front(), info_of(type)));
    }
    return texts;
}

std::string without_ids(std::string_view json) {
    return with_ids_replaced(json, [](const IdMember& member) {
        return member.key != link_id_key ? std::optional(std::string_view()) : std::nullopt;
    });
}

std::string without_link_ids(std::string_view json, std::string_view user) {
    std::set<Id> used;
    for_each_id(user, [&](const IdMember& member) {
        if (member.key == link_key) {
            used.insert(member.id);
        }
    });
    return with_ids_replaced(json, [&](const IdMember& member) {
        return member.key != link_id_key || used.contains(member.id)
                   ? std::optional<std::string_view>(member.id.number)
                   : std::nullopt;
    });
}

DefinedIds::DefinedIds(std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) {
        for_each_id(text, [&](const IdMember& member) {
            if (member.key == id_key || member.key == link_id_key) {
                m_ids.insert(member.id);
            }
        });
    }
}

std::vector<std::string_view> DefinedIds::dangling_in(std::string_view json, Slot slot) const {
    bool has_any = false;
    for_each_id(json,
                [&](const IdMember& member) { has_any = has_any || !m_ids.contains(member.id); });
    if (!has_any || slot.type == nullptr) {
        return {};
    }
    const Node node(json, slot);
    if (node.is_reference) {
        return {json};
    }
    std::vector<std::string_view> found;
    for (const Part& part : node.parts) {
        std::ranges::copy(dangling_in(part.value, node.slot_of(part)), std::back_inserter(found));
    }
    return found;
}

} // namespace reflgen::detail::edit
