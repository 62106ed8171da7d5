#include "scan/type_reader.hpp"

#include <algorithm>

namespace reflgen::scan {
namespace {

struct HeaderWalker {
    Unit& unit;
    AnnotationReader& annotations;
    TypeReader& types;
    model::ScannedHeader& header;

    void walk(const std::vector<CXCursor>& declarations, bool in_template = false) {
        for (const CXCursor declaration : declarations) {
            if (clang_isDeclaration(declaration.kind) != 0 &&
                unit.file_of(declaration) == header.file) {
                visit(declaration, in_template);
            }
        }
    }

    void visit(CXCursor declaration, bool in_template) {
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
                header.aliases.push_back(
                    {annotations.read(declaration), types.read_declared_type(declaration, type)});
            }
        } else if ((is_record(declaration) || is_class_template(declaration)) && is_definition &&
                   !is_template_instance(declaration)) {
            in_template = in_template || is_class_template(declaration);
            if (AnnotationReader::is_annotated(declaration) &&
                !annotations.peek(declaration).has("Disable")) {
                if (in_template) {
                    header.templates.push_back(types.read_template(declaration));
                } else {
                    add_type(declaration);
                }
            }
            walk(children_of(declaration), in_template);
        }
    }

    void visit_enum(CXCursor definition, bool in_template) {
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
        annotations.read(definition);
        for (const CXCursor enumerator : enumerators) {
            annotations.read(enumerator);
        }
    }

    void add_type(CXCursor definition) {
        const model::TypeNode* type = types.read(clang_getCursorType(definition));
        if (type->declaration != nullptr) {
            header.types.push_back(type);
            return;
        }
        // It has no name or has errors. Reading it as a template takes its annotations, so that
        // they are not reported as strays too.
        const model::TypeDecl* declaration = types.read_template(definition);
        for (const CXCursor child : children_of(definition)) {
            if (child.kind == CXCursor_EnumConstantDecl) {
                annotations.read(child);
            }
        }
        header.refused.push_back({{*declaration}, type});
    }

    void find_strays() {
        for (const CXCursor cursor : unit.top_level()) {
            if (cursor.kind != CXCursor_MacroExpansion || unit.file_of(cursor) != header.file ||
                !source::is_annotation_macro(name_of(cursor))) {
                continue;
            }
            const model::SourceFile* defined_in = unit.file_of(clang_getCursorReferenced(cursor));
            const Place place = expansion_place(clang_getCursorLocation(cursor));
            if (defined_in != nullptr && defined_in->path.ends_with("annotations.hpp") &&
                !annotations.was_taken(place)) {
                header.strays.push_back(unit.location(place));
            }
        }
    }
};

} // namespace

void walk_header(Unit& unit, AnnotationReader& annotations, TypeReader& types,
                 model::ScannedHeader& header) {
    HeaderWalker walker{unit, annotations, types, header};
    walker.walk(unit.top_level());
    walker.find_strays();
    // A container that holds its own derived class had no parts yet when that class copied it.
    for (model::TypeNode& node : header.nodes) {
        if (node.container != nullptr) {
            node.parts = node.container->parts;
        }
    }
}

} // namespace reflgen::scan
