// A target's precompiled headers are most of what a scan reads, so the scan precompiles them too.
#pragma once

#include "cli/scan_cache.hpp"
#include "scan/scanner.hpp"

namespace reflgen::cli {

/// From the state folder, or made there if the request has headers to scan. Empty if there are no
/// forced headers, or they have errors, or they include one of the target's own headers.
std::optional<scan::Precompiled>
precompiled_forced_headers(const scan::Request& request, const model::Settings& settings,
                           const std::set<std::filesystem::path>& own_headers,
                           const std::filesystem::path& state, ScanCache& cache);

} // namespace reflgen::cli
