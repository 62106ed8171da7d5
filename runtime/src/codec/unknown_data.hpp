// Unknown data is that of a key or a type which the program does not know. It is held as a Value
// and saved again, with the shared objects that it names.
#pragma once

#include "base/value_access.hpp"
#include "reflect/links.hpp"

#include <memory>
#include <optional>
#include <span>

namespace reflgen::detail {

/// What an "$id" or a "$ref" in unknown data stands for. A number would not do: objects are
/// numbered anew at each save, and the data may be saved with that of another document.
struct UnknownLink final : ObjectId {
    /// The same for an "$id" and its "$ref"s. Null if it is only a number after all.
    std::shared_ptr<const void> identity;
    /// Set if a pointer outside the unknown data has the object too. Only an "$id" owns it: a
    /// "$ref" may have been a weak pointer, which breaks a cycle.
    Shared shared;
    std::weak_ptr<void> watched;
    /// For a "$ref" with an "$owner": the wrapper of its object, from "$objects".
    std::shared_ptr<const Value> owned;
    /// For a "$link" to an object outside the unknown data. It is only compared, and may dangle.
    TypedAddress linked{};
};

/// An object in unknown data that stands for a shared pointer.
struct UnknownPointer {
    const void* identity = nullptr;
    /// The object, if it exists. It is then newer than the content.
    Shared live;
    /// Both are null for a "$ref".
    const std::string* type_name = nullptr;
    const Value* content = nullptr;
    /// For a "$ref": whether it has an "$owner", and the wrapper of its object if it holds that.
    bool is_owner = false;
    const Value* owned = nullptr;
    /// The wrappers under "$objects".
    std::span<const Value> further;
};

/// Empty for any other value.
std::optional<UnknownPointer> as_unknown_pointer(const Value& value);

/// Empty unless the value is a link to an object outside the unknown data.
std::optional<TypedAddress> as_unknown_link(const Value& value);

/// Whether the object has "$context", and beside it at most a "$typeName", an "$id" and "$objects".
bool is_plain_wrapper(const Value& value);

/// For a weak pointer whose object is not in the tree. It remembers that, without owning it.
Value null_for(const Shared& outside);
/// The object of such a null, if it still lives.
Shared object_behind_null(const Value& null);

inline bool has_unknown_keys(const TypeInfo& type, const void* object) {
    return type.extra && !static_cast<const Extra*>(type.extra->follow(object))->empty();
}

/// Like fields, keys that were kept before stay unless they were read again, or all are replaced.
void store_extra(const TypeInfo& type, void* object, Value::Members unknown, bool replaces_all);

/// The members of the object's Extra, if a reader could tell them from its other keys. The error's
/// path is the key.
Result<const Value::Members*> checked_extra(const TypeInfo& type, const Route& extra,
                                            const void* object, std::string_view tag_key);

} // namespace reflgen::detail
