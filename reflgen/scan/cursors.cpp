// Facts about classes that take more than one call to libclang.
#include "scan/clang.hpp"

#include <algorithm>

namespace reflgen::scan {

bool is_template_instance(CXCursor record) {
    return is_record(record) && clang_Cursor_getNumTemplateArguments(record) >= 0 &&
           std::ranges::none_of(children_of(record), [](CXCursor child) {
               return clang_isDeclaration(child.kind) != 0 ||
                      child.kind == CXCursor_CXXBaseSpecifier;
           });
}

CXCursor body_of(CXCursor record) {
    const CXCursor definition = clang_getCursorDefinition(record);
    if (exists(definition) && !is_template_instance(definition)) {
        return definition;
    }
    // A member template of an instance leads to its definition in two steps.
    CXCursor pattern = clang_getSpecializedCursorTemplate(record);
    while (exists(pattern) && !exists(clang_getCursorDefinition(pattern))) {
        pattern = clang_getSpecializedCursorTemplate(pattern);
    }
    return clang_getCursorDefinition(pattern);
}

bool has_reflection_body(CXCursor record) {
    return std::ranges::any_of(children_of(body_of(record)), [](CXCursor member) {
        return member.kind == CXCursor_FriendDecl &&
               std::ranges::any_of(children_of(member), [](CXCursor befriended) {
                   return name_of(befriended) == "reflgen_body";
               });
    });
}

bool may_be_default_constructed(CXCursor record) {
    if (clang_CXXRecord_isAbstract(record) != 0) {
        return false;
    }
    bool has_constructors = false;
    for (const CXCursor member : children_of(body_of(record))) {
        if (member.kind == CXCursor_FunctionTemplate &&
            clang_getTemplateCursorKind(member) == CXCursor_Constructor) {
            return true;
        }
        if (member.kind != CXCursor_Constructor) {
            continue;
        }
        if (clang_CXXConstructor_isDefaultConstructor(member) != 0) {
            return clang_CXXMethod_isDeleted(member) == 0 &&
                   (is_public(member) || has_reflection_body(record));
        }
        has_constructors = true;
    }
    return !has_constructors;
}

bool is_unnameable(CXCursor declaration) {
    return std::ranges::any_of(scopes_of(declaration), [](CXCursor scope) {
        const bool is_local = !is_record(scope) && !is_class_template(scope) &&
                              scope.kind != CXCursor_Namespace && scope.kind != CXCursor_EnumDecl;
        return is_local || clang_Cursor_isAnonymous(scope) != 0;
    });
}

} // namespace reflgen::scan
