#include "scan/header_walker.hpp"

#include "scan/cursors.hpp"

#include <algorithm>

namespace reflgen::scan {

void HeaderWalker::walk(const std::vector<CXCursor>& declarations, bool in_template) {
    for (const CXCursor declaration : declarations) {
        if (clang_isDeclaration(declaration.kind) != 0 &&
            m_unit.file_of(declaration) == m_header.file) {
            visit(declaration, in_template);
        }
    }
}

void HeaderWalker::visit(CXCursor declaration, bool in_template) {
    const CXCursorKind kind = declaration.kind;
    const bool is_definition = clang_isCursorDefinition(declaration) != 0;
    if (kind == CXCursor_Namespace || kind == CXCursor_LinkageSpec ||
        kind == CXCursor_UnexposedDecl) {
        walk(children_of(declaration));
    } else if (kind == CXCursor_EnumDecl && is_definition) {
        visit_enum(declaration, in_template);
    } else if (kind == CXCursor_TypeAliasDecl || kind == CXCursor_TypedefDecl) {
        if (!in_template && AnnotationReader::is_annotated(declaration)) {
            const CXType type = clang_getTypedefDeclUnderlyingType(declaration);
            m_header.aliases.push_back(
                {m_annotations.read(declaration), m_types.read_declared_type(declaration, type)});
        }
    } else if ((is_record(declaration) || is_class_template(declaration)) && is_definition &&
               !is_template_instance(declaration)) {
        in_template = in_template || is_class_template(declaration);
        if (AnnotationReader::is_annotated(declaration) &&
            !m_annotations.peek(declaration).has("Disable")) {
            if (in_template) {
                m_header.templates.push_back(m_types.read_template(declaration));
            } else {
                add_type(declaration);
            }
        }
        walk(children_of(declaration), in_template);
    }
}

void HeaderWalker::visit_enum(CXCursor definition, bool in_template) {
    const std::vector<CXCursor> enumerators = children_of(definition);
    if (!AnnotationReader::is_annotated(definition) &&
        std::ranges::none_of(enumerators, AnnotationReader::is_annotated)) {
        return;
    }
    if (!in_template) {
        add_type(definition);
        return;
    }
    // Its words are checked in each instance that uses it.
    m_annotations.read(definition);
    for (const CXCursor enumerator : enumerators) {
        m_annotations.read(enumerator);
    }
}

void HeaderWalker::add_type(CXCursor definition) {
    const model::TypeNode* type = m_types.read(clang_getCursorType(definition));
    if (type->declaration != nullptr) {
        m_header.types.push_back(type);
        return;
    }
    // It has no name or has errors. Reading it as a template takes its annotations, so that they
    // are not reported as strays too.
    const model::TypeDecl* declaration = m_types.read_template(definition);
    for (const CXCursor child : children_of(definition)) {
        if (child.kind == CXCursor_EnumConstantDecl) {
            m_annotations.read(child);
        }
    }
    m_header.refused.push_back({{*declaration}, type});
}

} // namespace reflgen::scan
