// Brings data of older versions up to date.
#pragma once

#include "codec/read_state.hpp"
#include "reflect/type_info.hpp"

#include <reflgen/value.hpp>

#include <cstdint>
#include <string_view>

namespace reflgen::detail {

/// Whether it is "$version", or holds the version of one of the class's bases.
bool is_version_key(const TypeInfo& type, std::string_view key);

/// Another program's "$version" may be text, which the Extra of a class with no Version keeps.
inline bool is_version_member(const TypeInfo& type, std::string_view key, bool holds_number) {
    return is_version_key(type, key) && (holds_number || !type.extra || !type.versions.empty());
}

/// For such a key, with the number that the data has there.
Result<void> check_is_current(const TypeInfo& type, std::string_view key, std::uint64_t version);

/// Runs the Migrate functions of the class and its bases, for an object of which some part is
/// older. The object is left without its versions.
Result<void> upgrade(Value& object, const TypeInfo& type, const Context& context);

/// The same within a read. Returns false after an error, whose place is in the tree.
bool migrate(Value& object, const TypeInfo& type, ReadState& read);

} // namespace reflgen::detail
