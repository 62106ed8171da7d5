// Sets libclang up to stand in for the user's compiler.
#pragma once

#include "model/diagnostics.hpp"
#include "scan/flags.hpp"
#include "source/files.hpp"

namespace reflgen::scan {

struct Toolchain {
    /// For libclang.
    Words arguments;
    /// As #include lines.
    std::string forced_includes;
    source::SearchPath search;
    source::Files::Names predefined_macros;
    /// The predefined macros on which the compiler and libclang differ. The standard library needs
    /// libclang's, and the user's headers the compiler's. So `arguments` define the compiler's with
    /// '$' for their first letter, and the scan reads those headers with the names changed to
    /// match.
    source::Files::Names renamed_macros;
    /// Files and folders whose errors count only if a reflected declaration depends on them.
    std::vector<std::string> tolerated;
    bool is_for_lock = false;
};

/// Asks the compiler, if `flags` name one, for its macros and folders, and Clang's driver which
/// flags it takes. `scan_flags` are for the scan alone.
Toolchain find_toolchain(const Flags& flags, const Flags& scan_flags,
                         model::Diagnostics& diagnostics);

/// Tells one libclang from another.
std::string clang_version();

} // namespace reflgen::scan
