#include "edit/ids.hpp"

#include "codec/keys.hpp"
#include "edit/pairing.hpp"
#include "reflect/ref_access.hpp"

#include <reflgen/json.hpp>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <set>

namespace reflgen::detail::edit {
namespace {

bool has_ids(std::string_view json) { return json.find(R"("$id":)") != std::string_view::npos; }

/// Empty unless it is the wrapper of a shared object.
std::string_view id_of(const Node& node) {
    const std::string_view id = !node.content_key.empty() ? member(node.parts, id_key) : "";
    return !id.empty() && std::ranges::all_of(id, is_digit) ? id : "";
}

class IdChooser {
public:
    Ids choose(std::string_view json, std::string_view old, const TypeInfo& type) {
        collect(json, old, {&type});
        // What unknown data says keeps its numbers.
        std::set<std::string, std::less<>> taken;
        with_ids_replaced(json, [&](std::string_view id) {
            if (!m_ids.contains(id)) {
                taken.emplace(id);
            }
            return id;
        });
        for (const Definition& object : m_definitions) {
            if (!object.old_id.empty() && taken.emplace(object.old_id).second) {
                m_ids.find(object.id)->second = object.old_id;
            }
        }
        std::map<std::uint64_t, std::uint64_t> twins;
        for (const Definition& object : m_definitions) {
            std::string& id = m_ids.find(object.id)->second;
            const std::uint64_t hash = id.empty() ? hash_of(object) : 0;
            while (id.empty()) {
                // Short enough to read, and two branches are unlikely to choose the same.
                constexpr std::uint64_t most = 1'000'000'000'000;
                const std::string next = std::to_string((hash + twins[hash]++) % most);
                id = taken.insert(next).second ? next : "";
            }
        }
        return std::move(m_ids);
    }

private:
    struct Definition {
        std::string_view id;
        std::string_view old_id;
        std::string_view json;
        Slot slot;
    };

    static std::uint64_t hash_of(const Definition& object) {
        const Node content = Node(object.json, object.slot).innermost();
        const std::string_view key = content.key_value();
        const std::string text = key.empty() ? without_ids(content.json)
                                             : std::string(content.type->name()) + std::string(key);
        return XXH3_64bits(text.data(), text.size());
    }

    void collect(std::string_view json, std::string_view old_json, Slot slot) {
        if (!has_ids(json)) {
            return;
        }
        const Node node(json, slot);
        const Node old(old_json, slot);
        if (node.is_a(Shape::Value)) {
            return;
        }
        if (const std::string_view id = id_of(node); !id.empty() && m_ids.emplace(id, "").second) {
            m_definitions.push_back(
                {id, node.named_type == old.named_type ? id_of(old) : "", json, slot});
        }
        // An object gains or loses its wrapper with its first reference.
        if (!node.content_key.empty() && old.content_key.empty()) {
            const auto content = std::ranges::find(node.parts, node.content_key, &Part::key);
            if (content != node.parts.end()) {
                collect(content->value, old_json, node.slot_of(*content));
            }
            return;
        }
        const Node was = node.content_key.empty() ? old.innermost() : old;
        const std::vector<std::size_t> sources = pair_parts(was, node);
        for (std::size_t index = 0; index < node.parts.size(); ++index) {
            const Part& part = node.parts[index];
            if (const Slot inner = node.slot_of(part); inner.type != nullptr) {
                collect(part.value,
                        sources[index] != unpaired ? was.parts[sources[index]].value : "", inner);
            }
        }
        if (const std::string_view further = member(node.parts, objects_key);
            !id_of(node).empty()) {
            for (const Part& object : parts_of(further)) {
                collect(object.value, "", slot);
            }
        }
    }

    std::vector<Definition> m_definitions;
    Ids m_ids;
};

} // namespace

Ids stable_ids(std::string_view json, std::string_view old, const TypeInfo& type) {
    return has_ids(json) ? IdChooser().choose(json, old, type) : Ids();
}

std::string with_stable_ids(std::string json, std::string_view old, const TypeInfo& type) {
    const Ids ids = stable_ids(json, old, type);
    return ids.empty() ? std::move(json) : with_ids_replaced(json, [&](std::string_view id) {
        const auto found = ids.find(id);
        return found != ids.end() ? found->second : id;
    });
}

Result<std::vector<std::string>> comparable_json(std::initializer_list<Ref> values,
                                                 const Context& context) {
    const Type& type = values.begin()->type();
    std::vector<std::string> texts;
    for (const Ref& value : values) {
        Result<std::string> json =
            value.type() == type
                ? reflgen::json::write(value, {.sort_unordered = true, .context = context})
                : is_not(value.type(), "a " + std::string(type.name()));
        if (!json) {
            return json.error();
        }
        texts.push_back(with_stable_ids(
            *std::move(json), texts.empty() ? std::string_view() : texts.front(), info_of(type)));
    }
    return texts;
}

std::string with_ids_replaced(std::string_view json,
                              const std::function<std::string_view(std::string_view)>& replace) {
    std::string out;
    std::size_t copied = 0;
    for (std::size_t at = json.find("\"$"); at != std::string_view::npos;
         at = json.find("\"$", at + 1)) {
        const std::string_view rest = json.substr(at);
        // Within a string, a quote has a backslash before it.
        if (at > 0 && json[at - 1] != '\\' &&
            (rest.starts_with(R"("$id":)") || rest.starts_with(R"("$ref":)"))) {
            const std::size_t begin = json.find(':', at) + 1;
            const std::size_t end = json.find_first_not_of("0123456789", begin);
            if (end > begin && (json[end] == ',' || json[end] == '}')) {
                out.append(json, copied, begin - copied)
                    .append(replace(json.substr(begin, end - begin)));
                copied = end;
            }
        }
    }
    return out.append(json, copied);
}

} // namespace reflgen::detail::edit
