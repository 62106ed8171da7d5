// Facts about classes that take more than one call to libclang.
#pragma once

#include "scan/clang.hpp"

namespace reflgen::scan {

/// Whether the compiler made this class from a template. It then has no children but attributes.
bool is_template_instance(CXCursor record);

/// The cursor that has the class's members as its children: its definition, or for an instance, its
/// template's. Null if there is none.
CXCursor body_of(CXCursor record);

bool has_reflection_body(CXCursor record);

/// False only where it is certain.
bool may_be_default_constructed(CXCursor record);

/// Whether it or any of its scopes is unnamed or local, so that generated code cannot name it.
bool is_unnameable(CXCursor declaration);

} // namespace reflgen::scan
