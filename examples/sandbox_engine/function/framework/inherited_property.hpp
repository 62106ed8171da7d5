#pragma once

#include <reflgen/type.hpp>

namespace sandbox {

/// The class's own, or else that of a base.
inline std::optional<std::string_view> inherited_property(const reflgen::Type& type,
                                                          std::string_view name) {
    std::optional<std::string_view> value = type.property(name);
    for (const reflgen::Type* base : type.bases()) {
        value = value ? value : inherited_property(*base, name);
    }
    return value;
}

} // namespace sandbox
