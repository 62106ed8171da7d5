#pragma once

#include "model/declarations.hpp"
#include "scan/annotation_reader.hpp"
#include "scan/type_reader.hpp"

#include <map>

namespace reflgen::scan {

/// Finds the annotated declarations in the scanned headers.
class HeaderWalker {
public:
    using Headers = std::map<const model::SourceFile*, model::ScannedHeader*>;

    HeaderWalker(Unit& unit, AnnotationReader& annotations, TypeReader& types, Headers headers)
        : m_unit(unit), m_annotations(annotations), m_types(types), m_headers(std::move(headers)) {}

    void walk(const std::vector<CXCursor>& declarations, bool in_template = false);

private:
    void visit(CXCursor declaration, bool in_template, model::ScannedHeader& header);
    void visit_enum(CXCursor definition, bool in_template, model::ScannedHeader& header);
    void add_type(CXCursor definition, model::ScannedHeader& header);

    Unit& m_unit;
    AnnotationReader& m_annotations;
    TypeReader& m_types;
    Headers m_headers;
};

} // namespace reflgen::scan
