#pragma once

#include <reflgen/detail/table.hpp>

#include <cstdint>

namespace reflgen::detail {

/// Equal for one C++ type, in whichever library its table lies. It covers the layout of every class
/// and enum that the type holds or points to, so a rebuilt plug-in's types are told from the old.
std::uint64_t id_of(const TypeTable& table);

} // namespace reflgen::detail
