// Sets and maps.
#include "editors.hpp"
#include "labels.hpp"
#include "layout.hpp"

namespace reflgen::imgui {
namespace {

Result<void> add_key(Ref container, Ref key) {
    const std::size_t size = container.size();
    if (const Result<Ref> added = container.insert_key(key); !added) {
        return added.error();
    }
    if (container.size() == size) {
        return Error(ErrorCode::RepeatedKey, "this key is already there");
    }
    return {};
}

Edited keyed_cell(const Node& node) {
    const Type& type = node.value.type();
    draw_count(node.value.size(), !node.is_read_only);
    if (!node.is_read_only) {
        draw_key_adder(node, type.kind() == Kind::Map ? *type.key() : *type.element(), add_key);
    }
    return {};
}

Edited keyed_parts(const Node& node) {
    const bool is_map = node.value.type().kind() == Kind::Map;
    const std::vector<Ref::Entry> entries = node.value.entries();
    const Page page = draw_pager(entries.size());
    Edited edited;
    for (std::size_t index = page.begin; index < page.end; ++index) {
        const Ref::Entry& entry = entries[index];
        const ScopedId scope(index);
        Row row{is_map ? describe(entry.key, node.options->context)
                       : '[' + std::to_string(index) + ']'};
        if (!node.is_read_only) {
            row.remove = [&] {
                node.later([key = entry.key](Ref container) { return container.erase_key(key); });
            };
        }
        edited |= draw_row(node.inner(entry.value), row);
    }
    return edited;
}

} // namespace

const Editor keyed_editor{keyed_cell, [](const Node& node) { return node.value.size() > 0; },
                          keyed_parts};

} // namespace reflgen::imgui
