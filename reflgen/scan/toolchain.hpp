// Sets libclang up to stand in for the user's compiler.
#pragma once

#include "model/diagnostics.hpp"
#include "scan/flags.hpp"
#include "source/files.hpp"

namespace reflgen::scan {

struct Toolchain {
    /// libclang reads a command line as either kind of compiler would.
    Dialect dialect = Dialect::Gnu;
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

    /// The arguments, and then these, which are spelled for Clang.
    [[nodiscard]] Words arguments_with(const Words& more) const;
    [[nodiscard]] bool has_rtti() const;
};

/// Asks the compiler, if `flags` name one, for its macros and folders, and Clang's driver which
/// flags it takes. `scan_flags` are for the scan alone.
Toolchain find_toolchain(const Flags& flags, const Flags& scan_flags,
                         model::Diagnostics& diagnostics);

/// Where libclang's built-in headers are, in `include`.
std::filesystem::path clang_resource_folder();

/// Tells one libclang from another.
std::string clang_version();

} // namespace reflgen::scan
