// The fields in which an object's components differ from those of its definition.
#pragma once

#include "function/framework/object_record.hpp"

namespace sandbox {

/// Whether this is the name of its type, or an alias. It works for an unknown type too.
bool is_called(const reflgen::Ptr<Component>& component, std::string_view name);

/// Makes a default component what the object's overrides make of the definition's. What does not
/// fit draws a warning, and is left out.
reflgen::Result<void> inherit(GameObject object, const reflgen::Ptr<Component>& inherited,
                              reflgen::Ref component);

/// Brings the overrides of one inherited component up to date. Those that still give its value stay
/// as they were written.
reflgen::Result<void> update_overrides(GameObject object, const ObjectRecord::Slot& slot,
                                       ComponentOverrides& overrides);

} // namespace sandbox
