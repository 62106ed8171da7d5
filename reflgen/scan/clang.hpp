// libclang's C interface, in C++ terms.
#pragma once

#include <clang-c/Index.h>

#include <string>
#include <vector>

namespace reflgen::scan {

/// Copies the string and frees it.
std::string take(CXString text);

inline std::string name_of(CXCursor cursor) { return take(clang_getCursorSpelling(cursor)); }
inline bool exists(CXCursor cursor) { return clang_isInvalid(cursor.kind) == 0; }

/// That of a canonical type names it from any scope.
std::string spelling_of(CXType type);

std::vector<CXCursor> children_of(CXCursor parent);

/// Unlike children_of, it works for a template's instance, and has the anonymous members.
std::vector<CXCursor> fields_of(CXType record);

/// Packs are flattened. A value is a type of kind CXType_Invalid.
std::vector<CXType> template_arguments_of(CXType type);

/// Without cv-qualifiers or aliases.
CXType plain_type(CXType type);

bool is_record(CXCursor cursor);
bool is_class_template(CXCursor cursor);
bool is_template_parameter(CXCursor cursor);
bool is_public(CXCursor member);
bool is_in_system_header(CXCursor cursor);

/// The declaration and the classes and namespaces around it, outermost first. Inline namespaces
/// are left out.
std::vector<CXCursor> scopes_of(CXCursor declaration);

/// Such as "std::vector", for any of its instances.
std::string qualified_name(CXCursor declaration);

/// Where a location is in a file. Inside a macro, that is where the macro was used.
struct Place {
    CXFile file = nullptr;
    unsigned line = 0;
    unsigned column = 0;
    unsigned offset = 0;
};

/// For a macro's argument, the place of the macro.
Place expansion_place(CXSourceLocation location);
/// For a macro's argument, the place of the argument.
Place written_place(CXSourceLocation location);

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
