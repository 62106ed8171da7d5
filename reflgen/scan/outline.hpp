#pragma once

#include "model/model.hpp"
#include "scan/parser.hpp"

namespace reflgen::scan {

/// The enums and the names of the classes that a header defines outside any class or template. The
/// header need not compile.
model::Header outline_header(const std::string& header, Parser& parser);

} // namespace reflgen::scan
