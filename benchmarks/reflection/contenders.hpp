#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace bench {

/// Each job does its work `rounds` times over, and returns a sum that shows whether it was right.
struct Reflector {
    const char* name;
    /// Adds the length of each type's name.
    std::size_t (*find_types)(const std::vector<std::string>& names, int rounds);
    /// In MotorComponentRes. Adds the length of each field's name.
    std::size_t (*find_fields)(const std::vector<std::string>& names, int rounds);
    /// Gets a float field, adds 1 and sets it. Returns its last value.
    std::size_t (*get_and_set)(int rounds);
};

extern const Reflector reflgen_reflector;
extern const Reflector rttr_reflector;

} // namespace bench
