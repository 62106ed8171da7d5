#pragma once

namespace reflgen::detail {

/// Where a Source or a Sink is in its document. It travels as argument and result, which keeps it
/// in a register. Null means that the read or the write has failed.
template <class Format> using Cursor = typename Format::Cursor;

} // namespace reflgen::detail
