// Brings data of older versions up to date.
#pragma once

#include "reflect/type_info.hpp"

#include <reflgen/options.hpp>
#include <reflgen/value.hpp>

#include <cstdint>
#include <string_view>

namespace reflgen::detail {

/// Whether it is "$version", or holds the version of one of the class's bases.
bool is_version_key(const TypeInfo& type, std::string_view key);

/// For such a key, with the number that the data has there.
Result<void> check_is_current(const TypeInfo& type, std::string_view key, std::uint64_t version);

/// Runs the Migrate function of each class in the tree whose data is older, outermost first.
/// Whatever else is wrong with the tree is left for the read to report.
Result<void> migrate_tree(Value& tree, const TypeInfo& type, const ReadOptions& options);

} // namespace reflgen::detail
