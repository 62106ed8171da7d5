// For tests that hold alike in every format.
#pragma once

#include "support/json_checks.hpp"

#include <reflgen/format.hpp>

#ifdef REFLGEN_TEST_ADD_ONS
#include "support/any_toml.hpp"

#include <reflgen/msgpack.hpp>
#include <reflgen/yaml.hpp>
#endif

namespace support {

enum class Format { Json, Binary, Yaml, Msgpack, Toml };

/// Each runs the rest of the test once for each format. TOML cannot hold every null.
#ifdef REFLGEN_TEST_ADD_ONS
#define EACH_FORMAT_WITH_NULL() static_cast<support::Format>(GENERATE(0, 1, 2, 3))
#define EACH_FORMAT() static_cast<support::Format>(GENERATE(0, 1, 2, 3, 4))
#else
#define EACH_FORMAT_WITH_NULL() static_cast<support::Format>(GENERATE(0, 1))
#define EACH_FORMAT() EACH_FORMAT_WITH_NULL()
#endif

/// Null for JSON and binary.
inline const reflgen::Format* add_on([[maybe_unused]] Format format) {
#ifdef REFLGEN_TEST_ADD_ONS
    if (format >= Format::Yaml) {
        return std::array{&reflgen::yaml::format(), &reflgen::msgpack::format(), &any_toml}.at(
            static_cast<std::size_t>(format) - 2);
    }
#endif
    return nullptr;
}

/// An add-on's data begins with its Format, as one byte.
inline reflgen::Result<std::string> try_save(Format format, reflgen::Ref value,
                                             const reflgen::WriteOptions& options = {}) {
    if (add_on(format) == nullptr) {
        return format == Format::Json ? reflgen::json::write(value, options)
                                      : reflgen::binary::write(value, options);
    }
    std::string data;
    return reflgen::formats::write_into(*add_on(format), value, data, options).transform([&] {
        return static_cast<char>(format) + data;
    });
}

template <class T>
std::string saved_as(Format format, const T& value, const reflgen::WriteOptions& options = {}) {
    return value_of(try_save(format, reflgen::Ref{value}, options));
}

/// Reads from a buffer of the exact size, so that ASan sees any read past it.
inline reflgen::Result<void> load_into(std::string_view data, reflgen::Ref value,
                                       const reflgen::ReadOptions& options = {}) {
    const std::vector<char> buffer(data.begin(), data.end());
    const std::string_view exact(buffer.data(), buffer.size());
    if (!exact.empty() && exact[0] >= 2 && exact[0] <= 4) {
        return reflgen::formats::read_into(*add_on(static_cast<Format>(exact[0])), exact.substr(1),
                                           value, options);
    }
    return reflgen::binary::is_binary(exact) ? reflgen::binary::read_into(exact, value, options)
                                             : reflgen::json::read_into(exact, value, options);
}

template <class T>
reflgen::Result<T> try_load(std::string_view data, const reflgen::ReadOptions& options = {}) {
    return reflgen::detail::fill_new<T>(
        [&](reflgen::Ref value) { return load_into(data, value, options); });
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
