#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace reflgen {

/// One word of an annotation, ours or the user's. A bare word has an empty value.
struct Property {
    std::string_view name;
    std::string_view value;
};

namespace detail {

constexpr std::optional<std::string_view> find_property(std::span<const Property> properties,
                                                        std::string_view name) {
    for (const Property& property : properties) {
        if (property.name == name) {
            return property.value;
        }
    }
    return std::nullopt;
}

} // namespace detail
} // namespace reflgen
