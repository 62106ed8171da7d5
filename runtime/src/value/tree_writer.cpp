#include "value/tree_writer.hpp"

#include "base/base64.hpp"
#include "base/utf8.hpp"
#include "codec/encode.hpp"
#include "reflect/ref_access.hpp"
#include "json/key_order.hpp"

#include <reflgen/object.hpp>

#include <map>

namespace reflgen::detail {
namespace {

using Form = ValueAccess::Form;

/// Stands for a shared object's id until all the references are known.
struct PendingId final : ObjectId {
    const WrittenObjects::Target* target = nullptr;
};

Value pending_id(const WrittenObjects::Target& target) {
    auto id = std::make_shared<PendingId>();
    id->target = &target;
    return ValueAccess::of_object_id(std::move(id));
}

/// A field that is left out gets its default, which an enclosing class's defaults may overrule.
void require_nulls_that_differ(Value& tree, const Value& defaults) {
    if (tree.kind() == Value::Kind::Null && defaults.kind() != Value::Kind::Null) {
        ValueAccess::set_form(tree, Form::Plain);
    } else if (tree.as_object() != nullptr && defaults.as_object() != nullptr) {
        for (const auto& [key, initial] : *defaults.as_object()) {
            if (Value* member = tree.find(key)) {
                require_nulls_that_differ(*member, initial);
            }
        }
    } else if (tree.as_array() != nullptr && defaults.as_array() != nullptr) {
        for (std::size_t index = 0;
             index < std::min(tree.as_array()->size(), defaults.as_array()->size()); ++index) {
            require_nulls_that_differ((*tree.as_array())[index], (*defaults.as_array())[index]);
        }
    }
}

void require_all_nulls(Value& tree) {
    if (Value::Array* elements = tree.as_array()) {
        std::ranges::for_each(*elements, require_all_nulls);
    } else if (Value::Members* members = tree.as_object()) {
        std::ranges::for_each(*members, require_all_nulls, &Value::Member::value);
    }
    if (ValueAccess::form(tree) == Form::Omissible) {
        ValueAccess::set_form(tree, Form::Plain);
    }
}

/// Of a class that only its constructor makes, we know just the defaults of plain arguments.
void require_nulls_of_unknown_default(Value& tree, const TypeInfo& type) {
    for (const FieldInfo& field : type.field_infos) {
        Value* member = tree.find(field.table->metadata.name);
        if (member != nullptr &&
            (!field.parameter || *field.parameter >= type.constructor->required)) {
            require_all_nulls(*member);
        }
    }
}

/// Whether a read leaves nothing of the default value, and never makes it null.
bool is_replaced_whole(const TypeInfo& type) {
    using enum StoredKind;
    const TypeInfo* saved = &type;
    while (saved->shape == Shape::Adapter) {
        saved = saved->element_type;
    }
    const StoredKind kind = stored_kind(*saved);
    const bool can_be_null = kind == Optional || kind == Box || kind == Pointer || kind == Value;
    return kind == List || kind == Set || kind == Map || kind == Pairs ||
           (saved != &type && !can_be_null);
}

/// A Value as a Sink. Its cursor is the node to fill.
class TreeSink : public WriteState<Value*> {
public:
    TreeSink(const WriteOptions& options, TreeStyle style, Passes& passes)
        : WriteState(options, style.sorts, passes), m_style(style) {}

    Result<Value> write(const TypeInfo& type, const void* value) {
        Value tree;
        if (encode(&tree, type, value) == nullptr) {
            return m_failure.take();
        }
        if (m_objects || m_style.omits_null) {
            objects().assign_ids();
            finish(tree);
        }
        return tree;
    }

    auto encoder(const TypeInfo& type) {
        return [this, &type](Value* at, const void* value) { return encode(at, type, value); };
    }

    static Value* null(Value* at) { return at; }
    static Value* number(Value* at, const TypeInfo& type, const void* value) {
        return &(*at = number_value(type.shape, value));
    }

    Value* string(Value* at, std::string_view text) {
        std::string checked(text);
        return check_text(checked) ? &(*at = std::move(checked)) : nullptr;
    }

    static Value* bytes(Value* at, std::string_view bytes) {
        ValueAccess::set_form(*at = encode_base64(bytes), Form::Bytes);
        return at;
    }

    Value* scalar(Value* at, const Value& value) {
        if (value.kind() == Value::Kind::String &&
            find_invalid_utf8(*value.as_string()) != std::string::npos) {
            return string(at, *value.as_string());
        }
        return &(*at = ValueAccess::object_id(value) != nullptr
                           ? ValueAccess::number(*ValueAccess::literal(value))
                           : value);
    }

    Value* open_array(Value* at) { return enter() ? &(*at = Value::Array()) : nullptr; }
    Value* close_array(Value* at) { return leave(at); }
    Value* open_object(Value* at) { return enter() ? &(*at = Value::Members()) : nullptr; }
    Value* close_object(Value* at) { return leave(at); }

    template <class Write> static Value* element(Value* at, Write write) {
        return write(&at->as_array()->emplace_back()) != nullptr ? at : nullptr;
    }

    template <class Write> Value* member(Value* at, std::string_view key, Write write) {
        Value::Member& added = at->as_object()->emplace_back(Value::Member{std::string(key), {}});
        return check_text(added.key) && write(&added.value) != nullptr ? at : nullptr;
    }

    template <class Visit> bool for_each_entry(const TypeInfo& type, const void* map, Visit visit) {
        return json::for_each_in_order(*this, type, map, visit);
    }

    Value* object(Value* at, const TypeInfo& type, const void* value, bool is_named);
    Value* untyped_object(Value* at, const std::string* name, const Value& content);

    Value* reference(Value* at, WrittenObjects::Target& target, bool is_owner) {
        objects().refer_to(target);
        at->set(reference_key, pending_id(target));
        if (is_owner) {
            at->set(owner_key, true);
        }
        return at;
    }

    template <class Write> Value* define(Value* at, WrittenObjects::Target& target, Write write) {
        target.begin = ++m_definitions;
        if (write(at) == nullptr) {
            return nullptr;
        }
        if (!target.is_named) {
            Value content = std::move(*at);
            (*at = Value()).set(content_key, std::move(content));
        }
        at->as_object()->insert(at->as_object()->begin(),
                                {std::string(id_key), pending_id(target)});
        return at;
    }

    template <class Write>
    static Value* append_objects(Value* at, WrittenObjects::Target& /*target*/, Write write) {
        return write(&at->set(objects_key, Value::Array())) != nullptr ? at : nullptr;
    }

private:
    Value* encode(Value* at, const TypeInfo& type, const void* value);

    bool check_text(std::string& text) {
        for (std::size_t at = 0; m_style.checks_text && at < text.size();) {
            const std::size_t size = utf8_character_size(std::string_view(text).substr(at));
            if (size == 0 && !m_options.replace_invalid_utf8) {
                fail(ErrorCode::Encoding, is_not_utf8(text, at));
                return false;
            }
            at +=
                size > 0 ? size : (text.replace(at, 1, utf8_replacement), utf8_replacement.size());
        }
        return true;
    }

    void mark_omissible_fields(Value& tree, const TypeInfo& type) {
        if (tree.as_object() == nullptr) {
            return;
        }
        bool has_null = false;
        for (auto& [key, value] : *tree.as_object()) {
            const std::uint32_t* position = type.members.find(key);
            const bool is_reference = value.find(reference_key) != nullptr;
            if ((value.kind() == Value::Kind::Null || is_reference) && position != nullptr &&
                !type.field_infos[*position].is_required &&
                !may_be_omitted(type.field_infos[*position])) {
                ValueAccess::set_form(value, Form::Omissible);
                has_null = true;
            }
        }
        m_omissible += has_null ? 1 : 0;
    }

    /// A default object may not be fit to save, so this runs no hook, and adapters only to learn
    /// whether they save null.
    const Result<Value>& defaults_of(const TypeInfo& type) {
        if (!m_default_trees.contains(&type)) {
            Passes only_one;
            TreeSink sink(m_options, {}, only_one);
            sink.m_runs_hooks = false;
            m_default_trees.emplace(&type, type.create().and_then([&](const Object& fresh) {
                return sink.write(type, fresh.ref().data());
            }));
        }
        return m_default_trees.at(&type);
    }

    /// Gives each shared object its id, or takes the wrapper off one that needs none.
    void finish(Value& tree) {
        if (Value::Array* elements = tree.as_array()) {
            std::ranges::for_each(*elements, [&](Value& element) { finish(element); });
        }
        Value::Members* members = tree.as_object();
        if (members == nullptr || members->empty()) {
            return;
        }
        std::ranges::for_each(*members, [&](Value::Member& member) { finish(member.value); });
        const auto* pending =
            static_cast<const PendingId*>(ValueAccess::object_id(members->front().value));
        if (pending == nullptr) {
            std::erase_if(*members, [](const Value::Member& member) {
                return member.value.kind() == Value::Kind::Null &&
                       ValueAccess::form(member.value) == Form::Omissible;
            });
        } else if (const WrittenObjects::Target& target = *pending->target; target.id != 0) {
            members->front().value = target.id;
        } else if (!target.is_written) {
            const Form form = ValueAccess::form(tree);
            ValueAccess::set_form(tree = null_for(target.shared), form);
        } else if (target.is_named) {
            members->erase(members->begin());
        } else {
            tree = std::move(members->back().value);
        }
    }

    TreeStyle m_style;
    std::size_t m_definitions = 0;
    /// The objects so far that have a field which may be left out.
    std::size_t m_omissible = 0;
    std::map<const TypeInfo*, Result<Value>> m_default_trees;
};

Value* TreeSink::encode(Value* at, const TypeInfo& type, const void* value) {
    if (!m_runs_hooks && is_replaced_whole(type)) {
        return &(*at = true);
    }
    const std::size_t omissible = m_omissible;
    const bool is_root = m_depth_left == m_options.max_depth;
    at = encode_function<TreeSink>(type)(*this, at, type, value);
    if (at != nullptr && m_style.omits_null && type.shape == Shape::Class) {
        const std::string_view content = type.spelling.tagging.content;
        Value& fields = content.empty() ? *at : *at->find(content);
        mark_omissible_fields(fields, type);
        if (m_omissible > omissible && type.constructor != nullptr && !type.table.can_create) {
            require_nulls_of_unknown_default(fields, type);
        } else if (m_omissible > omissible && (is_root || type.table.can_create)) {
            // Any other that cannot be created has the defaults that the class around it gives it.
            const Result<Value>& defaults = defaults_of(type);
            defaults ? require_nulls_that_differ(*at, *defaults) : require_all_nulls(*at);
        }
    }
    return at;
}

Value* TreeSink::object(Value* at, const TypeInfo& type, const void* value, bool is_named) {
    const auto write = [&](Value* next) { return encode(next, type, value); };
    return is_named ? encode_named(*this, at, type.name(), write) : write(at);
}

Value* TreeSink::untyped_object(Value* at, const std::string* name, const Value& content) {
    return encode_untyped_object(*this, at, name, content);
}

} // namespace

Result<Value> write_tree(Ref value, const WriteOptions& options, TreeStyle style, Passes& passes) {
    ProxyBuffer buffer;
    return TreeSink(options, style, passes)
        .write(info_of(value.type()), RefAccess::load(value, buffer));
}

Result<Value> write_tree(Ref value, const WriteOptions& options, TreeStyle style) {
    return write_in_passes(
        value, [&](Passes& passes) { return write_tree(value, options, style, passes); });
}

} // namespace reflgen::detail
