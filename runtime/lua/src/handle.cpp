#include "handle.hpp"

#include <reflgen/json.hpp>

#include <algorithm>

namespace reflgen::lua {
namespace {

bool is_holder(Kind kind) {
    return kind == Kind::Optional || kind == Kind::Variant || kind == Kind::Pointer;
}

/// Whether the handle was made for this element, wherever that now is.
bool is_same_element(const Handle& handle, Ref element, const State& state) {
    Access access(state);
    const Access::Content content = access.content_of(element);
    if (!content.value || content.pointee != handle.pointee ||
        &content.value->type() != handle.type) {
        return false;
    }
    return handle.field == nullptr ||
           hash_of_key(*content.value, *handle.field, state.options.context) == handle.key_hash;
}

} // namespace

const Field* key_field_of(const Type& type) {
    const std::span<const Field> fields = type.fields();
    const auto key = std::ranges::find_if(
        fields, [](const Field& field) { return field.property("Key").has_value(); });
    return key != fields.end() ? &*key : nullptr;
}

std::size_t hash_of_key(const Ref& object, const Field& key, const Context& context) {
    const Ref value = *object.field(key);
    if (const auto* text = value.as<const std::string>()) {
        return std::hash<std::string>()(*text);
    }
    return std::hash<std::string>()(
        json::write(value, {.sort_unordered = true, .context = context}).value_or(""));
}

Error Access::error() const {
    return m_error.value_or(
        Error(ErrorCode::Empty, "this reference leads to something that is gone"));
}

Access::Content Access::content_of(Ref value) {
    Content content;
    for (Kind kind = value.type().kind(); is_holder(kind) || kind == Kind::Adapter;
         kind = value.type().kind()) {
        Result<Ref> inner = value;
        if (kind == Kind::Adapter) {
            inner = value.type().element()->create().and_then([&](Object saved) {
                const Ref copy = m_converted.emplace_back(value, std::move(saved)).second.ref();
                return copy.set(value, m_state.options.context).transform([&] {
                    // To store a change could fail halfway, and would replace all else too.
                    return value.is_const() || value.type().loads_in_place()
                               ? Ref(copy.data(), copy.type())
                               : copy;
                });
            });
        } else if (value.has_value()) {
            inner = value.value();
        } else {
            return {};
        }
        if (!inner) {
            m_error = inner.error();
            return {};
        }
        if (kind == Kind::Pointer && !is_converted()) {
            content.pointee = inner->data();
            content.owner = value.owner();
        }
        value = *inner;
    }
    content.value = value;
    return content;
}

std::optional<Ref> Access::resolve_by_steps(Handle& handle, bool takes_new_key) {
    std::optional<Ref> parent;
    if (handle.parent != nullptr && handle.step != Step::Gone) {
        parent = resolve(*handle.parent, takes_new_key);
        if (!parent) {
            return parent;
        }
    }
    const std::optional<Ref> part = take_step(handle, parent ? &*parent : nullptr, takes_new_key);
    if (part && &part->type() == handle.type) {
        return part;
    }
    const Content content = part ? content_of(*part) : Content();
    if (content.value && content.value->type() == *handle.type &&
        content.pointee == handle.pointee) {
        return content.value;
    }
    // It stays gone, even if something else takes the place.
    handle.step = has_failed() ? handle.step : Step::Gone;
    return std::nullopt;
}

std::optional<Ref> Access::take_step(Handle& handle, const Ref* parent, bool takes_new_key) {
    switch (handle.step) {
    case Step::Root:
        m_owner = handle.box->watched.lock();
        return handle.box->is_watched && !m_owner ? std::nullopt : handle.box->value;
    case Step::Field: return *parent->field(*handle.field);
    case Step::Element: return find_element(handle, *parent, takes_new_key);
    case Step::Entry:
        return handle.box->owned ? if_any(parent->find_key(handle.box->owned.ref())) : std::nullopt;
    case Step::Lookup: return handle.box->locate ? handle.box->locate(parent) : std::nullopt;
    case Step::Gone: break;
    }
    return std::nullopt;
}

std::optional<Ref> Access::find_element(Handle& handle, const Ref& list, bool takes_new_key) const {
    const std::size_t size = list.size();
    const std::size_t old_size = handle.parent->size;
    handle.parent->note_size(size);
    const std::optional<Ref> there =
        handle.index < size ? std::optional(*list.element(handle.index)) : std::nullopt;
    if (!handle.finds_itself()) {
        // Nothing tells which element has gone, so it may have been this one.
        return handle.made_after == handle.parent->shrinks ? there : std::nullopt;
    }
    if (there && is_same_element(handle, *there, m_state)) {
        return there;
    }
    const bool has_stayed = takes_new_key && size == old_size;
    for (std::size_t index = 0; index < size && !has_stayed; ++index) {
        if (const Ref element = *list.element(index); is_same_element(handle, element, m_state)) {
            handle.index = index;
            return element;
        }
    }
    if (!there || !has_stayed || handle.field == nullptr) {
        return std::nullopt;
    }
    Access access(m_state);
    if (const std::optional<Ref> object = access.content_of(*there).value;
        object && &object->type() == handle.type) {
        handle.key_hash = hash_of_key(*object, *handle.field, m_state.options.context);
    }
    return there;
}

Result<void> Access::store_converted() {
    Result<void> stored;
    for (auto copy = m_converted.rbegin(); stored && copy != m_converted.rend(); ++copy) {
        stored = copy->first.set(copy->second.ref(), m_state.options.context);
    }
    return stored;
}

} // namespace reflgen::lua
