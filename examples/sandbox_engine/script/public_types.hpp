// What the generated public header of a script builds on.
#pragma once

#include "hot_reload/imports.hpp"
#include "script/script.hpp"

#include <cstddef>
#include <cstdint>

/// What an enum is stored in, by its name in reflgen's model.
namespace sandbox::script_link::number {

using bool_t = bool;
using char_t = char;
using i8_t = std::int8_t;
using i16_t = std::int16_t;
using i32_t = std::int32_t;
using i64_t = std::int64_t;
using u8_t = std::uint8_t;
using u16_t = std::uint16_t;
using u32_t = std::uint32_t;
using u64_t = std::uint64_t;

} // namespace sandbox::script_link::number
