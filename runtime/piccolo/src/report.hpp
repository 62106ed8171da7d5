// Piccolo's functions have no way to return a failure, so it is printed.
#pragma once

#include <reflgen/result.hpp>

#include <cstdio>

namespace reflgen::piccolo {

inline void report(const Error& error) {
    // A position would be in text that only we have seen.
    const Error unplaced(error.code(), error.cause(), error.path());
    std::fprintf(stderr, "reflgen: %s\n", unplaced.message().c_str());
}

/// Returns whether it succeeded.
template <class T> bool report(const Result<T>& result) {
    if (!result) {
        report(result.error());
    }
    return static_cast<bool>(result);
}

} // namespace reflgen::piccolo
