#pragma once

#include "support/catch.hpp"

#include <reflgen/reflgen.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace support {

/// The value of a Result that must have succeeded.
template <class T> T value_of(reflgen::Result<T> result) {
    if (!result) {
        FAIL(result.error().message());
    }
    return *std::move(result);
}

inline void value_of(const reflgen::Result<void>& result) {
    if (!result) {
        FAIL(result.error().message());
    }
}

/// The error of a Result that must have failed.
template <class T> reflgen::Error error_of(const reflgen::Result<T>& result) {
    REQUIRE_FALSE(static_cast<bool>(result));
    return result.error();
}

/// Reads from a buffer of the exact size, so that ASan sees any read past the text.
template <class T>
reflgen::Result<T> try_read(std::string_view text, const reflgen::ReadOptions& options = {}) {
    const std::vector<char> exact(text.begin(), text.end());
    return reflgen::json::read<T>({exact.data(), exact.size()}, options);
}

/// Any warning fails the test.
template <class T> T read(std::string_view text) {
    return value_of(try_read<T>(text, {.strict = true}));
}

template <class T> std::string write(const T& value) {
    return value_of(reflgen::json::write(value));
}

template <class T> std::string rewrite(std::string_view text) { return write(read<T>(text)); }

template <class T> std::string read_error(std::string_view text) {
    return error_of(try_read<T>(text, {.strict = true})).message();
}

template <class T> struct Warned {
    T value;
    std::vector<std::string> warnings;
};

template <class T> Warned<T> read_with_warnings(std::string_view text) {
    std::vector<reflgen::Error> warnings;
    Warned<T> result{value_of(try_read<T>(text, {.warnings = &warnings})), {}};
    for (const reflgen::Error& warning : warnings) {
        result.warnings.push_back(warning.message());
    }
    return result;
}

using Texts = std::vector<std::string>;

} // namespace support
