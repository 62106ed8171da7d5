// Doc comments come from the source text, since Clang loses those near our macros.
#pragma once

#include "source/tokens.hpp"

#include <string>

namespace reflgen::source {

/// The `///`, `//!`, `/** */` or `/*! */` comment that ends right before this place in the tokens'
/// text, without its markers. Empty if there is none.
std::string doc_before(const Tokens& with_comments, const char* place);

/// The `///<` or `/**< */` comment after a declaration that ends at this place.
std::string doc_after(const Tokens& with_comments, const char* place);

} // namespace reflgen::source
