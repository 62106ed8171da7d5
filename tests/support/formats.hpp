// For tests that hold alike in both formats.
#pragma once

#include "support/json_checks.hpp"

namespace support {

enum class Format { Json, Binary };

/// Runs the rest of the test once for each.
#define EACH_FORMAT() GENERATE(support::Format::Json, support::Format::Binary)

template <class T>
std::string saved_as(Format format, const T& value, const reflgen::WriteOptions& options = {}) {
    return value_of(format == Format::Json ? reflgen::json::write(value, options)
                                           : reflgen::binary::write(value, options));
}

/// Reads either format from a buffer of the exact size, so that ASan sees any read past it.
template <class T>
reflgen::Result<T> try_load(std::string_view data, const reflgen::ReadOptions& options = {}) {
    if (!reflgen::binary::is_binary(data)) {
        return try_read<T>(data, options);
    }
    const std::vector<char> exact(data.begin(), data.end());
    return reflgen::binary::read<T>({exact.data(), exact.size()}, options);
}

/// An error or a warning without its line and column, which binary data does not have.
inline std::string path_and_cause(const reflgen::Error& error) {
    return error.path() + (error.path().empty() ? "" : ": ") + error.cause();
}

template <class T> Warned<T> loaded(std::string_view data, reflgen::ReadOptions options = {}) {
    std::vector<reflgen::Error> warnings;
    options.warnings = &warnings;
    Warned<T> result{value_of(try_load<T>(data, options)), {}};
    for (const reflgen::Error& warning : warnings) {
        result.warnings.push_back(path_and_cause(warning));
    }
    return result;
}

/// Saves a value and reads it as another type. Any warning fails the test.
template <class To, class From> To changed(Format format, const From& value) {
    return value_of(try_load<To>(saved_as(format, value), {.strict = true}));
}

template <class To, class From> std::string change_error(Format format, const From& value) {
    return path_and_cause(error_of(try_load<To>(saved_as(format, value), {.strict = true})));
}

} // namespace support
