#pragma once

#include "model/declarations.hpp"
#include "scan/annotation_reader.hpp"
#include "scan/type_reader.hpp"

namespace reflgen::scan {

/// Finds the annotated declarations in the scanned header.
class HeaderWalker {
public:
    HeaderWalker(Unit& unit, AnnotationReader& annotations, TypeReader& types,
                 model::ScannedHeader& header)
        : m_unit(unit), m_annotations(annotations), m_types(types), m_header(header) {}

    void walk(const std::vector<CXCursor>& declarations, bool in_template = false);

private:
    void visit(CXCursor declaration, bool in_template);
    void visit_enum(CXCursor definition, bool in_template);
    void add_type(CXCursor definition);

    Unit& m_unit;
    AnnotationReader& m_annotations;
    TypeReader& m_types;
    model::ScannedHeader& m_header;
};

} // namespace reflgen::scan
