#pragma once

#include <cstddef>
#include <vector>

struct ExpectedClass {
    const char* name;
    /// Its bases' fields included.
    std::size_t field_count;
};

/// The classes that make_headers wrote, by its own count.
std::vector<ExpectedClass> expected_classes();
