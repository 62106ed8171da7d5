// Doc comments come from the source text, since Clang loses those near our macros.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace reflgen::scan {

/// The `///`, `//!`, `/** */` or `/*! */` comment that ends right before the offset, without its
/// markers. Empty if there is none.
std::string doc_before(std::string_view source, std::size_t offset);

/// The `///<` or `/**< */` comment after a declaration that ends at the offset.
std::string doc_after(std::string_view source, std::size_t offset);

} // namespace reflgen::scan
