#pragma once

#include <string>
#include <vector>

namespace reflgen::model {

/// What reflgen.yaml can say. docs/cli.md describes each.
struct Settings {
    std::vector<std::string> strip_prefixes{"m_"};
    std::vector<std::string> strip_namespaces;
    std::vector<std::string> words;
    /// With their quotes or angle brackets.
    std::vector<std::string> includes;
    std::vector<std::string> flags;
    std::vector<std::string> ignore_bases;
    /// Absolute, with links resolved.
    std::vector<std::string> tolerate_errors_in;

    /// From the compiler's flags.
    bool has_rtti = true;
};

} // namespace reflgen::model
