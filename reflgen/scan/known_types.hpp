// The types that the generator knows without asking the compiler, and what any type can hold.
#pragma once

#include "model/declarations.hpp"
#include "scan/clang.hpp"

#include <optional>
#include <string_view>

namespace reflgen::scan {

struct KnownType {
    model::TypeNode::Form form;
    /// See TypeNode.
    std::string_view text{};
    std::string_view std_header{};
    /// How many of its leading template arguments are its parts.
    std::size_t part_count = 0;
    model::TypeNode::Ownership ownership = model::TypeNode::Ownership::Unknown;
};

/// For a type that is no class and no enum.
KnownType classify_fundamental(CXType type);

/// For a class of the standard library's or of ours that has traits.
std::optional<KnownType> classify_library_class(CXType type);

/// For a class of the standard library's that is saved as another, unless the user's traits say
/// how.
std::optional<KnownType> classify_adapted_class(CXType type);
void read_adapted_facts(CXType type, model::TypeNode& node);

/// See TypeNode::extent.
std::string extent_of(CXType type, const KnownType& known);

/// What to do about a class with no annotation and no traits, if there is a better answer than
/// "annotate it". Otherwise empty.
std::string_view advice_for_class(CXType type);

/// For a type that the generator knows by itself.
void read_known_facts(CXType type, model::TypeNode& node);

/// For one with the user's traits. `numbers` is the Facts of an answer in
/// <reflgen/detail/probe.hpp>.
void read_probed_facts(CXType numbers, model::TypeNode& node);

} // namespace reflgen::scan
