#pragma once

#include <string_view>

namespace reflgen::detail {

/// Text that holds the compiler's name for T. It tells types apart without RTTI.
template <class T> constexpr const char* signature() {
#if defined(_MSC_VER) && !defined(__clang__)
    return __FUNCSIG__;
#else
    return __PRETTY_FUNCTION__;
#endif
}

/// Knows a standard type by its name, so that those who do not use it need not parse its header.
template <class T> constexpr bool is_spelled(std::string_view part) {
    return std::string_view(signature<T>()).find(part) != std::string_view::npos;
}

} // namespace reflgen::detail
