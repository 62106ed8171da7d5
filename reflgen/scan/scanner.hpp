// The scan layer's interface. It is the only layer that knows libclang.
#pragma once

#include "model/declarations.hpp"
#include "model/diagnostics.hpp"
#include "model/settings.hpp"
#include "scan/flags.hpp"

#include <deque>
#include <string>
#include <vector>

namespace reflgen::scan {

struct Request {
    /// As the user named them.
    std::vector<std::string> headers;
    Flags flags;
};

/// Parses the headers together, as one unit. Each header's result is what it would be alone: one
/// that another's macros reached is parsed again without it. So any subset can be scanned.
std::deque<model::Scan> scan_headers(const Request& request, const model::Settings& settings,
                                     model::Diagnostics& diagnostics);

/// Tells one libclang from another.
std::string clang_version();

} // namespace reflgen::scan
