// The engine's failures are values, but the scripts that it calls may throw.
#pragma once

#include <reflgen/result.hpp>

#include <exception>
#include <string>
#include <type_traits>

namespace sandbox {

/// Call it in a handler.
inline std::string describe_exception() {
    try {
        throw;
    } catch (const std::exception& thrown) {
        return thrown.what();
    } catch (...) {
        return "something that is no std::exception";
    }
}

/// Runs work that returns nothing or a Result, and makes an error of what it throws.
template <class Work> auto catching(Work work) {
    using Returned = std::invoke_result_t<Work>;
    using Caught = std::conditional_t<std::is_void_v<Returned>, reflgen::Result<void>, Returned>;
    try {
        if constexpr (std::is_void_v<Returned>) {
            work();
            return Caught();
        } else {
            return work();
        }
    } catch (...) {
        return Caught(reflgen::Error("an exception was thrown: " + describe_exception()));
    }
}

} // namespace sandbox
