#pragma once

#include <reflgen/options.hpp>

namespace reflgen::detail {

/// To the options' list, or else the handler, or else stderr.
void deliver_warning(const ReadOptions& options, Error warning);

} // namespace reflgen::detail
