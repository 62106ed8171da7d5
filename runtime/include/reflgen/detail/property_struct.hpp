// Apart from <reflgen/property.hpp>, so that generated code needs no more standard headers.
#pragma once

#include <string_view>

namespace reflgen {

/// One word of an annotation, ours or the user's. A bare word has an empty value.
struct Property {
    std::string_view name;
    std::string_view value;
};

} // namespace reflgen
