#include "codec/tree_places.hpp"

#include "base/messages.hpp"
#include "codec/keys.hpp"

#include <unordered_map>

namespace reflgen::detail {
namespace {

class TreeLocator {
public:
    explicit TreeLocator(std::span<Place* const> places) {
        for (Place* place : places) {
            m_waiting.emplace(place->subject, place);
        }
    }

    void walk(const Value& node) {
        settle(&node);
        if (const Value::Array* elements = node.as_array()) {
            for (std::size_t index = 0; index < elements->size() && !m_waiting.empty(); ++index) {
                m_levels.push_back({nullptr, index});
                walk((*elements)[index]);
                m_levels.pop_back();
            }
        } else if (const Value::Members* members = node.as_object()) {
            for (auto member = members->begin(); member != members->end() && !m_waiting.empty();
                 ++member) {
                m_levels.push_back({&member->key, 0});
                settle(&*member);
                walk(member->value);
                m_levels.pop_back();
            }
        }
    }

private:
    struct Level {
        const std::string* key;
        std::size_t index;
    };

    void settle(const void* node) {
        while (auto entry = m_waiting.extract(node)) {
            Place& place = *entry.mapped();
            place = {m_number, nullptr, joined_paths(path(), place.inner_path)};
        }
        ++m_number;
    }

    /// Without a wrapper's key, this is the path that Ref::at takes.
    [[nodiscard]] std::string path() const {
        return path_of_levels(m_levels.size(), [&](std::string& text, std::size_t depth) {
            const Level& level = m_levels[depth];
            if (level.key == nullptr) {
                append_index_to_path(text, level.index);
            } else if (*level.key != content_key) {
                append_key_to_path(text, *level.key);
            }
        });
    }

    std::unordered_multimap<const void*, Place*> m_waiting;
    std::vector<Level> m_levels;
    std::size_t m_number = 0;
};

} // namespace

void locate_in_tree(const Value& tree, std::span<Place* const> places) {
    TreeLocator(places).walk(tree);
}

} // namespace reflgen::detail
