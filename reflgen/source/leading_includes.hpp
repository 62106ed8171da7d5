#pragma once

#include "source/files.hpp"

namespace reflgen::source {

/// For each header, the #include lines that a compiler would finish before it reads anything else.
/// Reading those first and then the header gives the same as reading the header alone, so headers
/// that begin alike can share that work. `forced` comes before each.
std::vector<std::vector<std::string>> leading_includes(const FileList& headers,
                                                       const FileList& forced,
                                                       const Files::Names& predefined,
                                                       Files& files);

} // namespace reflgen::source
