#pragma once

#include "reflect/type_info.hpp"

namespace reflgen::detail {

/// Copies the reflected parts, through pointers. Neither value may lie inside the other.
Result<void> deep_copy(const TypeInfo& type, void* to, const void* from, const Context& context);

/// The same, but a shared or a weak pointer gets the same object.
Result<void> copy_sharing(const TypeInfo& type, void* to, const void* from, const Context& context);

/// As copy_sharing. Takes two objects of the field's holder.
Result<void> copy_field(const FieldInfo& field, void* to, const void* from, const Context& context);

} // namespace reflgen::detail
