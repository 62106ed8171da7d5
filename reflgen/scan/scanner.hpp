// The scan layer's interface. It is the only layer that knows libclang.
#pragma once

#include "model/declarations.hpp"
#include "model/diagnostics.hpp"
#include "model/settings.hpp"
#include "scan/parser.hpp"

namespace reflgen::scan {

/// Parses the header in a unit of its own, so nothing but its includes can affect the result. The
/// preamble, which may be null, only saves time.
model::ScannedHeader scan_header(const std::string& header, const model::Settings& settings,
                                 Parser& parser, const Preamble* preamble,
                                 model::Diagnostics& diagnostics);

} // namespace reflgen::scan
