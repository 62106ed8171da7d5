// Enum values as the names that stand for them.
#pragma once

#include "reflect/type_info.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace reflgen::detail {

/// The value's name, or for flags such as "World|Ui", which is built in `scratch`. Bits with no
/// name follow as a number. Empty if no part of the value has a name.
std::optional<std::string_view> enum_text(const TypeInfo& type, std::uint64_t bits,
                                          std::string& scratch);

/// The same, for a value that is no one flag.
std::optional<std::string_view> flags_text(std::span<const EnumeratorInfo> flags,
                                           IntegerRange range, std::uint64_t bits,
                                           std::string& scratch);

struct ParsedEnum {
    /// With the fallback, if there is one, in place of each unknown name.
    std::uint64_t bits = 0;
    /// The first unknown name.
    std::optional<std::string_view> unknown;
};

ParsedEnum parse_enum(const TypeInfo& type, std::string_view text);

/// `expected "Red" or "Blue"`
std::string expected_enumerators(const TypeInfo& type);

} // namespace reflgen::detail
