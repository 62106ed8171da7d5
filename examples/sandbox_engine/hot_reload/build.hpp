#pragma once

#include <map>
#include <string>

namespace sandbox {

/// What came of building a script. For one that was deleted, all of it is empty.
struct ScriptBuild {
    /// The bytes of its shared library. Empty if it failed.
    std::string library;
    /// What reflgen and the compiler printed.
    std::string messages;
    /// Its public header, which changes only with the layout of its types, and with its headers.
    std::string header;
    /// The public headers of other scripts, as it saw them.
    std::map<std::string, std::string> imports;

    [[nodiscard]] bool has_failed() const { return library.empty() && !messages.empty(); }
};

/// By the scripts' names.
using ScriptBuilds = std::map<std::string, ScriptBuild>;

} // namespace sandbox
