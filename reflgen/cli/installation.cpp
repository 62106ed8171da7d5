#include "cli/installation.hpp"

#include "cli/file_status.hpp"
#include "scan/process.hpp"

namespace reflgen::cli {

std::uint64_t own_version() { return status_of(scan::own_executable().string()).version; }

std::vector<std::string> own_include_flags() {
    // Where they are once installed, and where the build tree has a link to them.
    const std::filesystem::path bin = scan::own_executable().parent_path();
    return {"-idirafter", (bin / REFLGEN_INCLUDE_FROM_BIN).string(), "-idirafter",
            (bin / "../include").string()};
}

} // namespace reflgen::cli
