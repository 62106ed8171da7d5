#include "binary/locator.hpp"

#include "base/messages.hpp"
#include "binary/walk.hpp"
#include "codec/keys.hpp"

#include <map>

namespace reflgen::detail::binary {
namespace {

class Locator {
public:
    Locator(const std::vector<Problem>& problems, Input& in) : m_in(in), m_paths(problems.size()) {
        for (std::size_t index = 0; index < problems.size(); ++index) {
            const Place& place = problems[index].place;
            m_waiting[{place.offset, address_of(place.subject)}].push_back(index);
        }
    }

    std::vector<std::string> run() {
        if (const char* at = m_in.start()) {
            walk(at, m_in.root());
        }
        return std::move(m_paths);
    }

private:
    using Key = std::pair<std::size_t, std::uintptr_t>;
    using Waiting = std::map<Key, std::vector<std::size_t>>;

    /// A key, or else an index.
    struct Level {
        std::optional<std::string> key;
        std::size_t index = 0;
    };

    static std::uintptr_t address_of(const void* subject) {
        return reinterpret_cast<std::uintptr_t>(subject);
    }

    void settle(Waiting::iterator entry) {
        const std::string path =
            path_of_levels(m_levels.size(), [&](std::string& text, std::size_t depth) {
                const Level& level = m_levels[depth];
                level.key ? append_key_to_path(text, *level.key)
                          : append_index_to_path(text, level.index);
            });
        for (const std::size_t index : entry->second) {
            m_paths[index] = path;
        }
        m_waiting.erase(entry);
    }

    [[nodiscard]] std::size_t next_offset() const { return m_waiting.begin()->first.first; }

    /// Returns null when there is no need to go on.
    const char* walk(const char* at, const Node& node) {
        const std::size_t offset = m_in.offset_of(at);
        if (const auto entry = m_waiting.find({offset, address_of(&node)});
            entry != m_waiting.end()) {
            settle(entry);
        }
        if (m_waiting.empty()) {
            return nullptr;
        }
        const Extent extent = m_in.extent_of(node);
        const char* end = extent.is_fixed && next_offset() >= offset + extent.least
                              ? m_in.pass(at, extent.least)
                              : walk_inside(at, node);
        // What lies in this value and in none of its parts, or is the damage that ended the walk.
        while (!m_waiting.empty() && (end == nullptr || next_offset() < m_in.offset_of(end))) {
            settle(m_waiting.begin());
        }
        return m_waiting.empty() ? nullptr : end;
    }

    const char* walk_inside(const char* at, const Node& node) {
        bool is_held = false;
        switch (node.kind) {
        case NodeKind::Pointer: return walk_pointer(at, node);
        case NodeKind::Duration: return walk(at, node.element());
        case NodeKind::Optional:
            at = m_in.flag(at, is_held);
            return at != nullptr && is_held ? walk(at, node.element()) : at;
        case NodeKind::Map: return walk_map(at, node);
        case NodeKind::List:
        case NodeKind::Array:
        case NodeKind::Tuple:
        case NodeKind::Pairs:
        case NodeKind::Variant:
        case NodeKind::Class:
            return walk_children(m_in, at, node, [&](const char* next, const Child& child) {
                return walk_child(next, node.kind, child);
            });
        default: return skip(m_in, at, node);
        }
    }

    const char* walk_child(const char* at, NodeKind parent, const Child& child) {
        const std::size_t depth = m_levels.size();
        if (parent == NodeKind::Class) {
            // No more of a key than this is shown.
            constexpr std::size_t longest_key = 128;
            m_levels.push_back({std::string(child.name.substr(0, longest_key))});
        } else if (parent == NodeKind::Pairs) {
            m_levels.push_back({std::nullopt, child.index / 2});
            m_levels.push_back({std::nullopt, child.index % 2});
        } else if (parent != NodeKind::Variant) {
            m_levels.push_back({std::nullopt, child.index});
        }
        at = walk(at, child.type);
        m_levels.resize(depth);
        return at;
    }

    const char* walk_map(const char* at, const Node& node) {
        std::string key;
        return walk_children(m_in, at, node, [&](const char* next, const Child& half) {
            if (half.index % 2 == 0) {
                // Only damaged data has a key with parts, and that is not worth a tree at each
                // level.
                Value tree;
                const bool has_parts =
                    half.type.kind != NodeKind::Duration && !half.type.parts.empty();
                key = !has_parts && read_tree(m_in, next, half.type, tree) != nullptr
                          ? key_text(tree)
                          : "";
            }
            return walk_child(next, NodeKind::Class, {half.type, half.index, key});
        });
    }

    const char* walk_pointer(const char* at, const Node& node) {
        PointerHead head;
        const char* content = m_in.pointer(at, head);
        if (content == nullptr || head.type == nullptr) {
            return content;
        }
        if (next_offset() >= m_in.offset_of(head.end)) {
            return head.end;
        }
        if (head.is_level() && !m_in.enter(at, node)) {
            return nullptr;
        }
        at = walk(content, *head.type);
        at = head.is_level() ? m_in.leave(at) : at;
        m_levels.push_back({std::string(objects_key)});
        for (std::size_t index = 0; Input::has_further_object(at, head); ++index) {
            at = m_in.enter(at, node) ? m_in.leave(walk_child(at, NodeKind::List, {node, index}))
                                      : nullptr;
        }
        m_levels.pop_back();
        return at;
    }

    Input& m_in;
    std::vector<std::string> m_paths;
    Waiting m_waiting;
    std::vector<Level> m_levels;
};

} // namespace

std::vector<std::string> paths_of(const std::vector<Problem>& problems, Input& in) {
    return Locator(problems, in).run();
}

} // namespace reflgen::detail::binary
