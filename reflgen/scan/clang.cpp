#include "scan/clang.hpp"

#include <algorithm>

namespace reflgen::scan {

std::string take(CXString text) {
    const char* bytes = clang_getCString(text);
    std::string copy = bytes != nullptr ? bytes : "";
    clang_disposeString(text);
    return copy;
}

std::vector<CXCursor> children_of(CXCursor parent) {
    std::vector<CXCursor> children;
    clang_visitChildren(
        parent,
        [](CXCursor child, CXCursor /*parent*/, CXClientData list) {
            static_cast<std::vector<CXCursor>*>(list)->push_back(child);
            return CXChildVisit_Continue;
        },
        &children);
    return children;
}

std::vector<CXCursor> fields_of(CXType record) {
    std::vector<CXCursor> fields;
    clang_Type_visitFields(
        record,
        [](CXCursor field, CXClientData list) {
            static_cast<std::vector<CXCursor>*>(list)->push_back(field);
            return CXVisit_Continue;
        },
        &fields);
    return fields;
}

std::vector<CXType> template_arguments_of(CXType type) {
    std::vector<CXType> arguments(
        static_cast<std::size_t>(std::max(clang_Type_getNumTemplateArguments(type), 0)));
    for (unsigned index = 0; index < arguments.size(); ++index) {
        arguments[index] = clang_Type_getTemplateArgumentAsType(type, index);
    }
    return arguments;
}

CXType plain_type(CXType type) {
    return type.kind == CXType_Invalid ? type
                                       : clang_getUnqualifiedType(clang_getCanonicalType(type));
}

bool is_record(CXCursor cursor) {
    return cursor.kind == CXCursor_ClassDecl || cursor.kind == CXCursor_StructDecl ||
           cursor.kind == CXCursor_UnionDecl;
}

bool is_class_template(CXCursor cursor) {
    return cursor.kind == CXCursor_ClassTemplate ||
           cursor.kind == CXCursor_ClassTemplatePartialSpecialization;
}

bool is_template_parameter(CXCursor cursor) {
    return cursor.kind >= CXCursor_TemplateTypeParameter &&
           cursor.kind <= CXCursor_TemplateTemplateParameter;
}

bool is_public(CXCursor member) {
    const CX_CXXAccessSpecifier access = clang_getCXXAccessSpecifier(member);
    return access != CX_CXXPrivate && access != CX_CXXProtected;
}

bool is_in_system_header(CXCursor cursor) {
    return clang_Location_isInSystemHeader(clang_getCursorLocation(cursor)) != 0;
}

std::vector<CXCursor> scopes_of(CXCursor declaration) {
    std::vector<CXCursor> scopes;
    for (CXCursor scope = declaration; exists(scope) && scope.kind != CXCursor_TranslationUnit;
         scope = clang_getCursorSemanticParent(scope)) {
        const bool is_transparent =
            scope.kind == CXCursor_LinkageSpec || scope.kind == CXCursor_UnexposedDecl ||
            (scope.kind == CXCursor_Namespace && clang_Cursor_isInlineNamespace(scope) != 0);
        if (!is_transparent) {
            scopes.push_back(scope);
        }
    }
    std::ranges::reverse(scopes);
    return scopes;
}

std::string qualified_name(CXCursor declaration) {
    std::string name;
    for (const CXCursor scope : scopes_of(declaration)) {
        name += (name.empty() ? "" : "::") + name_of(scope);
    }
    return name;
}

Place expansion_place(CXSourceLocation location) {
    Place place;
    clang_getExpansionLocation(location, &place.file, &place.line, &place.column, &place.offset);
    return place;
}

Place written_place(CXSourceLocation location) {
    Place place;
    clang_getFileLocation(location, &place.file, &place.line, &place.column, &place.offset);
    return place;
}

} // namespace reflgen::scan
