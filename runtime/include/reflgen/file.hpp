// Files in the format that their extension names: .json, .jsonc, .bin, or that of a format which
// the program links. A binary file loads under any name.
#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/options.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/result.hpp>

#include <filesystem>

namespace reflgen::detail::any_format {

REFLGEN_DETAIL_API Result<void> load_into(const std::filesystem::path& file, Ref value,
                                          const ReadOptions& options = {});
REFLGEN_DETAIL_API Result<void> save(const std::filesystem::path& file, Ref value,
                                     const WriteOptions& options = {});
REFLGEN_DETAIL_API Result<void> update(const std::filesystem::path& file, Ref value,
                                       const WriteOptions& options = {});

template <class T>
Result<void> load_into(const std::filesystem::path& file, T& value,
                       const ReadOptions& options = {}) {
    return load_into(file, Ref{value}, options);
}

template <class T>
Result<T> load(const std::filesystem::path& file, const ReadOptions& options = {}) {
    return detail::fill_new<T>([&](Ref value) { return load_into(file, value, options); });
}

template <class T>
Result<void> save(const std::filesystem::path& file, const T& value,
                  const WriteOptions& options = {}) {
    return save(file, Ref{value}, options);
}

template <class T>
Result<void> update(const std::filesystem::path& file, const T& value,
                    const WriteOptions& options = {}) {
    return update(file, Ref{value}, options);
}

} // namespace reflgen::detail::any_format

namespace reflgen {
// So that argument-dependent look-up does not find them beside json::save, or a user's own.
using namespace detail::any_format;
} // namespace reflgen
