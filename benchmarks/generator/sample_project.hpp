// Annotated headers for the generator to work on.
#pragma once

#include <filesystem>
#include <string>

namespace bench {

/// The name of a header, without its ".h".
std::string header_stem(int index);

/// An enum and two classes, which use the standard library and common.h. Each revision has a field
/// of another name.
void write_header(const std::filesystem::path& folder, int index, int revision);

/// Replaces the folder with one that holds common.h, `count` headers, all.cpp, which includes them
/// all, and a CMakeLists.txt that reflects the first three.
void write_sample_project(const std::filesystem::path& folder, int count);

} // namespace bench
