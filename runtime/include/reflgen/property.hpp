#pragma once

#include <reflgen/detail/property_struct.hpp>

#include <optional>
#include <span>
#include <string_view>

namespace reflgen::detail {

constexpr std::optional<std::string_view> find_property(std::span<const Property> properties,
                                                        std::string_view name) {
    for (const Property& property : properties) {
        if (property.name == name) {
            return property.value;
        }
    }
    return std::nullopt;
}

} // namespace reflgen::detail
