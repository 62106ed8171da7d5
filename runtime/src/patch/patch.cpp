// diff and patch for typed values, by way of their trees.
#include "codec/keys.hpp"
#include "codec/tags.hpp"
#include "codec/tree_reader.hpp"
#include "codec/versions.hpp"
#include "patch/json_patch.hpp"
#include "patch/parts.hpp"
#include "reflect/construction.hpp"
#include "reflect/convert.hpp"
#include "reflect/ref_access.hpp"
#include "value/tree_writer.hpp"

#include <reflgen/json.hpp>
#include <reflgen/object.hpp>
#include <reflgen/patch.hpp>

#include <algorithm>
#include <map>

namespace reflgen {
namespace detail {
namespace {

constexpr std::size_t deepest_tree = tree_depth_for(default_max_depth);

Result<Value> to_tree(Ref value, const Context& context) {
    return write_tree(value, {.context = context}, {.sorts = true});
}

/// The tree has all that the value is to hold.
Result<void> from_tree(const Value& tree, Ref value, const Context& context,
                       std::vector<Error>& warnings) {
    return decode_tree(tree, value, {.warnings = &warnings, .context = context},
                       {.replaces_extra = true});
}

bool has_references(const Value& tree) {
    if (const Value::Array* elements = tree.as_array()) {
        return std::ranges::any_of(*elements, has_references);
    }
    const Value::Members* members = tree.as_object();
    return members != nullptr && std::ranges::any_of(*members, [](const Value::Member& member) {
               return member.key == reference_key || member.key == link_key ||
                      has_references(member.value);
           });
}

/// Loads the tree into a scratch value, and returns how that is saved: with every key, as we spell
/// it. What it would drop, such as an unknown key with no Extra to keep it, is an error.
Result<Value> try_out(const Value& tree, const Type& type, const Context& context) {
    std::vector<Error> warnings;
    Result<Object> scratch =
        fill_object(type, [&](Ref fresh) { return from_tree(tree, fresh, context, warnings); });
    if (!scratch) {
        return scratch.error();
    }
    Result<Value> saved = to_tree(scratch->ref(), context);
    if (!saved || warnings.empty()) {
        return saved;
    }
    std::vector<Error> lasting;
    static_cast<void>(from_tree(*saved, scratch->ref(), context, lasting));
    std::vector<std::string> kept(lasting.size());
    std::ranges::transform(lasting, kept.begin(), &Error::path);
    std::ranges::sort(kept);
    for (const Error& warning : warnings) {
        if (!std::ranges::binary_search(kept, warning.path())) {
            return Error(warning.code(), warning.cause(), warning.path());
        }
    }
    return saved;
}

/// Changes only the parts that differ, so that the others keep their addresses and what is not
/// saved.
class Updater {
public:
    explicit Updater(const Context& context) : m_context(context), m_defaults(context) {}

    Result<void> update(const Ref& value, const Value& before, const Value& after) {
        if (before == after) {
            return {};
        }
        switch (value.type().kind()) {
        case Kind::Class: return update_class(value, before, after);
        case Kind::Sequence:
        case Kind::Array:
        case Kind::Tuple: return update_elements(value, before, after);
        case Kind::Map: return update_entries(value, before, after);
        case Kind::Optional:
        case Kind::Pointer:
        case Kind::Variant: return update_held(value, before, after);
        default: return reload(value, after);
        }
    }

    Result<void> reload(const Ref& value, const Value& after) {
        std::vector<Error> already_accepted;
        return from_tree(after, value, m_context, already_accepted);
    }

private:
    /// Either value is null where the field is left out.
    Result<void> update_field(const Ref& object, const Field& view, const FieldInfo& field,
                              const Value* before, const Value* after) {
        if (after == nullptr) {
            return before != nullptr ? m_defaults.restore(field, RefAccess::address(object))
                                     : Result<void>();
        }
        const Ref part = field.is_const && field.table->proxy == nullptr
                             ? Ref(field.route.follow(object.data()), *field.type)
                             : *object.field(view);
        return before != nullptr ? update(part, *before, *after) : reload(part, *after);
    }

    /// `tag_key` is that of a variant that holds the object.
    Result<void> update_class(const Ref& value, const Value& before, const Value& after,
                              std::string_view tag_key = {}) {
        const TypeInfo& type = info_of(value.type());
        const auto is_same = [&](std::string_view key) {
            const Value* old = before.find(key);
            const Value* fresh = after.find(key);
            return old != nullptr && fresh != nullptr ? *old == *fresh : old == fresh;
        };
        const auto is_new_argument = [&](const FieldInfo& field) {
            return field.parameter && !is_same(field.table->metadata.name);
        };
        if (!takes_tag(type) || (needs_construction(type, value.data()) &&
                                 std::ranges::any_of(type.field_infos, is_new_argument))) {
            Value own = after;
            if (!tag_key.empty()) {
                own.erase(tag_key);
            }
            for (const FieldInfo& field : type.field_infos) {
                // What is absent keeps its value, and so its pointers keep their objects.
                if (takes_tag(type) && !field.is_required && !may_be_omitted(field) &&
                    is_same(field.table->metadata.name)) {
                    own.erase(field.table->metadata.name);
                }
            }
            return reload(value, own);
        }
        for (std::size_t position = 0; position < type.field_infos.size(); ++position) {
            const Field& view = type.field_views[position];
            if (Result<void> updated =
                    update_field(value, view, type.field_infos[position], before.find(view.name()),
                                 after.find(view.name()));
                !updated) {
                return updated;
            }
        }
        if (type.extra) {
            Value::Members& kept = static_cast<Extra*>(type.extra->follow(value.data()))->members();
            kept = *after.as_object();
            std::erase_if(kept, [&](const Value::Member& member) {
                return is_version_member(type, member.key, is_number_value(member.value)) ||
                       type.members.find(member.key) != nullptr || is_tag_key(type, member.key) ||
                       (!tag_key.empty() && member.key == tag_key);
            });
        }
        return run_hooks(type.after_load, value.data(), m_context);
    }

    Result<void> update_elements(const Ref& value, const Value& before, const Value& after) {
        const Value::Array* old = before.as_array();
        const Value::Array* fresh = after.as_array();
        if (old == nullptr || fresh == nullptr) {
            return reload(value, after);
        }
        const auto [old_end, fresh_end] = differing_ends(*old, *fresh);
        const std::size_t shared = std::min(old_end, fresh_end);
        for (std::size_t index = old_end; index-- > shared;) {
            if (!value.erase(index)) {
                return reload(value, after);
            }
        }
        for (std::size_t index = 0; index < fresh_end; ++index) {
            const Result<Ref> element = index < shared ? value.element(index) : value.insert(index);
            if (!element) {
                return reload(value, after);
            }
            if (Result<void> updated = index < shared
                                           ? update(*element, (*old)[index], (*fresh)[index])
                                           : reload(*element, (*fresh)[index]);
                !updated) {
                return updated;
            }
        }
        return {};
    }

    Result<void> update_entries(const Ref& map, const Value& before, const Value& after) {
        const Value::Members* old = before.as_object();
        const Value::Members* fresh = after.as_object();
        if (old == nullptr || fresh == nullptr ||
            info_of(map.type()).element_type->table.is_supplied) {
            return reload(map, after);
        }
        std::map<std::string_view, std::pair<const Value*, const Value*>> entries;
        for (const auto& [key, value] : *old) {
            entries[unescaped_map_key(key)].first = &value;
        }
        for (const auto& [key, value] : *fresh) {
            entries[unescaped_map_key(key)].second = &value;
        }
        for (const auto& [key, values] : entries) {
            if (Result<void> updated = update_entry(map, key, values.first, values.second);
                !updated) {
                return updated;
            }
        }
        return {};
    }

    /// A null value means that the entry is not there.
    Result<void> update_entry(const Ref& map, std::string_view text, const Value* before,
                              const Value* after) {
        if (before != nullptr && after != nullptr && *before == *after) {
            return {};
        }
        const TypeInfo& type = info_of(map.type());
        Result<void> updated;
        with_key(type, [&](void* key) {
            const Ref view(key, *type.key_type);
            updated = key_from_text(*type.key_type, key, text, m_context);
            if (updated && after == nullptr) {
                updated = map.erase_key(view);
            } else if (const Result<Ref> value = updated ? map.insert_key(view) : updated.error()) {
                updated =
                    before != nullptr ? update(*value, *before, *after) : reload(*value, *after);
            } else {
                updated = value.error();
            }
            return true;
        });
        return updated;
    }

    Result<void> update_held(const Ref& value, const Value& before, const Value& after) {
        const Result<Ref> held = value.value();
        if (!held || held->is_const() || after.kind() == Value::Kind::Null) {
            return reload(value, after);
        }
        const TypeInfo& type = info_of(value.type());
        if (type.shape != Shape::Variant && !type.is_polymorphic) {
            return held->type().kind() != Kind::Value ? update(*held, before, after)
                                                      : reload(value, after);
        }
        const Tagging tagging =
            type.shape == Shape::Variant ? type.spelling.tagging : Tagging{tag_key_of(type), {}};
        const std::string_view key = tagging.key.empty() ? type_key : tagging.key;
        const std::string_view content = tagging.key.empty() ? content_key : tagging.content;
        if (tagging.is_untagged || before.find(key) == nullptr || after.find(key) == nullptr ||
            *before.find(key) != *after.find(key)) {
            return reload(value, after);
        }
        if (content.empty()) {
            return update_class(*held, before, after, type.shape == Shape::Variant ? key : "");
        }
        return update(*held, *before.find(content), *after.find(content));
    }

    const Context& m_context;
    Defaults m_defaults;
};

Result<Value::Array> find_operations(const Ref& from, const Ref& to, const Context& context) {
    ProxyBuffer one;
    ProxyBuffer other;
    if (std::optional<Value::Array> found =
            diff_parts(info_of(from.type()), RefAccess::load(from, one), RefAccess::load(to, other),
                       context)) {
        return *std::move(found);
    }
    const Result<Value> before = to_tree(from, context);
    const Result<Value> after = before ? to_tree(to, context) : before.error();
    if (!after) {
        return after.error();
    }
    Value::Array operations;
    diff_values("", *before, *after, operations);
    return operations;
}

} // namespace
} // namespace detail

Result<std::string> diff(Ref from, Ref to, const Context& context) {
    if (from.type() != to.type()) {
        return detail::is_not(to.type(), "a " + std::string(from.type().name()));
    }
    Result<Value::Array> operations = detail::find_operations(from, to, context);
    return operations
               ? json::write(Value(*std::move(operations)), {.max_depth = detail::deepest_tree})
               : operations.error();
}

Result<void> patch(Ref value, std::string_view text, const Context& context) {
    if (value.is_const()) {
        return detail::is_read_only();
    }
    const Result<Value> operations = json::read<Value>(text, {.max_depth = detail::deepest_tree});
    if (operations && value.data() != nullptr &&
        detail::patch_parts(detail::info_of(value.type()), detail::RefAccess::address(value),
                            *operations, context)) {
        return {};
    }
    const Result<Value> before = operations ? detail::to_tree(value, context) : operations.error();
    if (!before) {
        return before.error();
    }
    Value patched = *before;
    const Result<void> applied = detail::patch_value(patched, *operations, detail::deepest_tree);
    const Result<Value> after =
        applied ? detail::try_out(patched, value.type(), context) : applied.error();
    if (!after) {
        return after.error();
    }
    detail::Updater updater(context);
    // An $id means something only within its whole document.
    const bool reloads =
        *before != *after && (detail::has_references(*before) || detail::has_references(*after));
    const auto change = [&](const Value& from, const Value& to) {
        return reloads ? updater.reload(value, to) : updater.update(value, from, to);
    };
    Result<void> changed = change(*before, *after);
    // A setter may refuse here what it took in a fresh object.
    if (!changed) {
        static_cast<void>(detail::to_tree(value, context).and_then([&](const Value& halfway) {
            return change(halfway, *before);
        }));
    }
    return changed;
}

} // namespace reflgen
