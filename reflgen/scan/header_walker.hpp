#pragma once

#include "scan/type_reader.hpp"

namespace reflgen::scan {

/// Finds the annotated declarations of the header, and the annotations that are attached to none.
void walk_header(Unit& unit, AnnotationReader& annotations, TypeReader& types,
                 model::ScannedHeader& header);

} // namespace reflgen::scan
