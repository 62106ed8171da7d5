#include "patch/json_patch.hpp"
#include "patch/parts.hpp"
#include "reflect/equal.hpp"
#include "reflect/layout.hpp"
#include "reflect/stored_kind.hpp"
#include "reflect/visit.hpp"
#include "value/tree_writer.hpp"

#include <algorithm>

namespace reflgen::detail {
namespace {

/// Its functions return false to give up.
class PartDiffer {
public:
    explicit PartDiffer(const Context& context) : m_context(context) {}

    bool compare(const TypeInfo& type, const void* from, const void* to) {
        const StoredKind kind = stored_kind(type);
        if (kind == StoredKind::Class && has_open_fields(type) &&
            (!type.extra || is_same(info_of(builtin_table(Shape::Extra)), type.extra->follow(from),
                                    type.extra->follow(to)))) {
            return compare_fields(type, from, to);
        }
        if ((kind == StoredKind::List || kind == StoredKind::Array) && is_contiguous(type)) {
            return compare_lists(*type.element_type, element_bytes(type, from),
                                 element_bytes(type, to));
        }
        if (kind == StoredKind::Map) {
            return compare_maps(type, from, to);
        }
        const HeldPart one = held_part(type, from);
        const HeldPart other = held_part(type, to);
        if (one.type == nullptr || one.type != other.type) {
            return is_same(type, from, to) || compare_trees(type, from, to);
        }
        const auto compare_held = [&] { return compare(*one.type, one.object, other.object); };
        return within(one.is_named ? std::optional(content_key) : std::nullopt, compare_held);
    }

    Value::Array take_operations() { return std::move(m_operations); }

private:
    /// So that a long chain takes little stack.
    static constexpr std::size_t deepest = default_max_depth / 2;

    bool is_same(const TypeInfo& type, const void* from, const void* to) const {
        return is_same_data(type, from, to, m_context);
    }

    template <class Compare>
    bool within(std::optional<std::string_view> key, Compare compare_part) {
        const std::size_t size = m_path.size();
        if (key) {
            append_to_pointer(m_path, *key);
        }
        const bool is_done = ++m_depth < deepest && compare_part();
        --m_depth;
        m_path.resize(size);
        return is_done;
    }

    bool compare_fields(const TypeInfo& type, const void* from, const void* to) {
        return std::ranges::all_of(type.field_infos, [&](const FieldInfo& field) {
            ProxyBuffer one;
            ProxyBuffer other;
            return field.is_transient || within(field.table->metadata.name, [&] {
                       return compare(*field.type, field_value(field, from, one),
                                      field_value(field, to, other));
                   });
        });
    }

    bool compare_lists(const TypeInfo& element, std::span<const char> from,
                       std::span<const char> to) {
        const std::size_t stride = element.table.size;
        if (element.is_plain && std::ranges::equal(from, to)) {
            return true;
        }
        const DifferingEnds ends = differing_ends(
            from.size() / stride, to.size() / stride, [&](std::size_t one, std::size_t other) {
                return is_saved_alike(element, &from[one * stride], &to[other * stride]);
            });
        // To look before going in would read a lone element twice.
        const bool looks_first = std::min(ends.from, ends.to) > 2;
        return for_each_change(ends, [&](ListChange change, std::size_t index) {
            const std::size_t at = index * stride;
            const auto make_change = [&] {
                switch (change) {
                case ListChange::Remove: return add("remove", element, &from[at]);
                case ListChange::Add: return add("add", element, &to[at]);
                case ListChange::Compare: break;
                }
                return compare(element, &from[at], &to[at]);
            };
            return (change == ListChange::Compare && looks_first &&
                    is_same(element, &from[at], &to[at])) ||
                   within(std::to_string(index), make_change);
        });
    }

    /// Goes into maps that have the same keys.
    bool compare_maps(const TypeInfo& type, const void* from, const void* to) {
        struct Change {
            std::string key;
            const void* from;
            const void* to;
        };
        const auto& table = type.details<MapTable>();
        std::vector<Change> changes;
        const auto note_change = [&](const void* key, const void* value) {
            const void* other = table.find(const_cast<void*>(to), key);
            if (other == nullptr || is_same(*type.element_type, value, other)) {
                return other != nullptr;
            }
            const Result<std::string> text = key_to_text(*type.key_type, key, m_context);
            return text && !changes.emplace_back(Change{*text, value, other}).key.starts_with('$');
        };
        // A map with a comparison of its own may find a key that is spelled in another way.
        if (!table.has_default_order || type.key_type->shape == Shape::Adapter ||
            table.size(from) != table.size(to) || !for_each_entry(type, from, note_change)) {
            return is_same(type, from, to) || compare_trees(type, from, to);
        }
        if (!table.is_ordered) {
            std::ranges::sort(changes, {}, &Change::key);
        }
        return std::ranges::all_of(changes, [&](const Change& change) {
            return within(change.key,
                          [&] { return compare(*type.element_type, change.from, change.to); });
        });
    }

    /// Empty for one with ids, which mean something only in the whole document.
    [[nodiscard]] std::optional<Value> tree_of(const TypeInfo& type, const void* value) const {
        Passes passes;
        Result<Value> tree =
            write_tree(Ref(const_cast<void*>(value), type),
                       {.max_depth = default_max_depth - m_depth, .context = m_context},
                       {.sorts = true}, passes);
        return tree && !passes.has_objects && !passes.links ? std::optional(*std::move(tree))
                                                            : std::nullopt;
    }

    [[nodiscard]] bool is_saved_alike(const TypeInfo& type, const void* from,
                                      const void* to) const {
        if (is_same(type, from, to)) {
            return true;
        }
        const std::optional<Value> tree = tree_of(type, from);
        return tree && tree == tree_of(type, to);
    }

    bool compare_trees(const TypeInfo& type, const void* from, const void* to) {
        const std::optional<Value> before = tree_of(type, from);
        const std::optional<Value> after = before ? tree_of(type, to) : std::nullopt;
        if (before && after) {
            diff_values(m_path, *before, *after, m_operations);
        }
        return after.has_value();
    }

    bool add(std::string_view operation, const TypeInfo& type, const void* value) {
        const std::optional<Value> tree = tree_of(type, value);
        if (tree) {
            m_operations.push_back(
                make_operation(operation, m_path, operation == "add" ? &*tree : nullptr));
        }
        return tree.has_value();
    }

    const Context& m_context;
    std::string m_path;
    std::size_t m_depth = 0;
    Value::Array m_operations;
};

} // namespace

std::optional<Value::Array> diff_parts(const TypeInfo& type, const void* from, const void* to,
                                       const Context& context) {
    PartDiffer differ(context);
    return differ.compare(type, from, to) ? std::optional(differ.take_operations()) : std::nullopt;
}

} // namespace reflgen::detail
