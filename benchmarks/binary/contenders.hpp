// The peers of the binary format. They throw if they cannot read or write.
#pragma once

#include "data/sample_data.hpp"

#include <string_view>

namespace bench {

enum class CerealStyle {
    /// As its manual has it: each field is passed to the archive.
    ByField,
    /// Tuned by hand: plain structs, and whole vectors of them, are passed as bytes.
    InBulk,
};

/// Writes into a buffer of its own, which the next call reuses.
template <class T> std::string_view write_with_cereal(const T& value, CerealStyle style);
template <class T> void read_with_cereal(std::string_view bytes, T& value, CerealStyle style);

/// What no reader can beat.
Clip deep_copy(const Clip& clip);
Level deep_copy(const Level& level);

} // namespace bench
