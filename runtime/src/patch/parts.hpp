// Short cuts for diff and patch. They follow a typed value down to what changes, and make trees of
// that alone. Where they cannot be sure of what the whole tree would give, they give up.
#pragma once

#include "codec/keys.hpp"
#include "reflect/layout.hpp"
#include "reflect/pointers.hpp"
#include "reflect/spelling.hpp"

#include <reflgen/ref.hpp>

#include <optional>

namespace reflgen::detail {

/// The operations, unless it gives up.
std::optional<Value::Array> diff_parts(const TypeInfo& type, const void* from, const void* to,
                                       const Context& context);

/// Takes operations that only replace numbers, strings and the like. If it gives up, it has changed
/// nothing.
bool patch_parts(const TypeInfo& type, void* value, const Value& operations,
                 const Context& context);

/// Whether a class is saved as just its fields under their names, with no code of its own involved.
inline bool has_open_fields(const TypeInfo& type) {
    return type.before_save.empty() && type.spelling == Spelling{} && !type.omits;
}

/// What an optional or a pointer holds.
struct HeldPart : Pointee {
    /// Whether it is saved under "$context".
    bool is_named = false;
};

/// The type is null if there is nothing, or if it may be shared or has a form of its own.
inline HeldPart held_part(const TypeInfo& type, const void* holder) {
    if (type.shape == Shape::Optional && type.element_type->shape != Shape::Value) {
        void* held = optional_value(type, holder);
        return {{held, held != nullptr ? type.element_type : nullptr}};
    }
    if (type.shape != Shape::Pointer || sharing_of(type) != Sharing::Unshared ||
        type.details<PointerTable>().is_to_const || !tag_key_of(type).empty()) {
        return {};
    }
    if (const Owner* owner = owner_in(type.details<PointerTable>(), holder);
        owner != nullptr && owner->is_const()) {
        return {};
    }
    const Pointee held = pointee_of(type, holder);
    return !type.is_polymorphic || is_declared(held) ? HeldPart{held, type.is_polymorphic}
                                                     : HeldPart{};
}

} // namespace reflgen::detail
