#include "binary/tree_ids.hpp"

#include "binary/walk.hpp"
#include "document/keys.hpp"

namespace reflgen::detail::binary {

TreeIds::TreeIds(std::string_view message, const Schema& schema, const ReadOptions& options) {
    Input in(message, schema, options);
    const char* at = in.start();
    if (at != nullptr && read_tree(in, at, in.root(), m_document) != nullptr) {
        add(m_document);
    }
}

const Value* TreeIds::wrapper_of(std::uint64_t id) const {
    const auto found = m_wrappers.find(id);
    return found != m_wrappers.end() ? found->second : nullptr;
}

void TreeIds::add(const Value& tree) {
    if (const Value::Array* elements = tree.as_array()) {
        for (const Value& element : *elements) {
            add(element);
        }
    } else if (const Value::Members* members = tree.as_object()) {
        for (const auto& [key, value] : *members) {
            if (const auto id = key == id_key ? value.as_uint() : std::nullopt) {
                m_wrappers.try_emplace(*id, &tree);
            }
            add(value);
        }
    }
}

} // namespace reflgen::detail::binary
