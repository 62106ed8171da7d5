#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace piccolo_test {

/// The JSON Pointer of each place where two documents differ. Numbers are compared as floats, the
/// order of keys is free, and Piccolo's spelling of an empty pointer equals null. The parser is not
/// ours, so it shares none of our mistakes.
std::vector<std::string> differing_paths(std::string_view first, std::string_view second);

} // namespace piccolo_test
