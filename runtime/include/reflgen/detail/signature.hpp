#pragma once

namespace reflgen::detail {

/// Text that holds the compiler's name for T. It tells types apart without RTTI.
template <class T> constexpr const char* signature() {
#if defined(_MSC_VER) && !defined(__clang__)
    return __FUNCSIG__;
#else
    return __PRETTY_FUNCTION__;
#endif
}

} // namespace reflgen::detail
