// What a type can hold, beyond its form and its parts: sizes, repeats, sharing and names.
#pragma once

#include "model/declarations.hpp"
#include "scan/clang.hpp"

namespace reflgen::scan {

/// For a type that the generator knows by itself.
void read_known_facts(CXType type, model::TypeNode& node);

/// For one with the user's traits. `numbers` is the Facts of an answer in
/// <reflgen/detail/probe.hpp>.
void read_probed_facts(CXType numbers, model::TypeNode& node);

} // namespace reflgen::scan
