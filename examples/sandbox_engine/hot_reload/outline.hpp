// What can be told of a C++ file without a compiler.
#pragma once

#include <filesystem>
#include <string>

namespace sandbox {

/// With no comments, and with continued lines joined.
std::string code_in(const std::filesystem::path& file);

/// Its enums and the names of its annotated classes, in their namespaces. Without this, two scripts
/// that name each other's types would each wait for the other's first public header.
std::string outline_of(const std::filesystem::path& file);

} // namespace sandbox
