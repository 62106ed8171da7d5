#pragma once

#include "model/annotation.hpp"

#include <string>
#include <vector>

namespace reflgen::model {

/// One entry under `reflect`: words for a declaration in a header that cannot be edited.
struct ForeignWords {
    /// For the type's qualified name.
    std::string pattern;
    /// A pattern too. Empty for the type itself.
    std::string member;
    std::vector<Word> words;
    Location where;
};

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
    std::string naming;
    std::vector<ForeignWords> reflect;

    /// From the compiler's flags.
    bool has_rtti = true;
};

} // namespace reflgen::model
