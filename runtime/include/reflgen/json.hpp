#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/options.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/result.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <type_traits>

namespace reflgen::json {

/// Absent fields keep their values. After an error, the value is valid but partly read.
REFLGEN_DETAIL_API Result<void> read_into(std::string_view text, Ref value,
                                          const ReadOptions& options = {});

/// read_into for a file, which its errors and warnings name.
REFLGEN_DETAIL_API Result<void> load_into(const std::filesystem::path& file, Ref value,
                                          const ReadOptions& options = {});

/// Compact, unless the options give an indent.
REFLGEN_DETAIL_API Result<std::string> write(Ref value, const WriteOptions& options = {});

/// Replaces `out` and reuses its memory. After an error, `out` is empty.
REFLGEN_DETAIL_API Result<void> write_into(Ref value, std::string& out,
                                           const WriteOptions& options = {});

/// Indented, or with the comments, key order and layout of the file that is there. Atomic and
/// durable: after a crash or a full disk, the old file or the new one is there, whole.
REFLGEN_DETAIL_API Result<void> save(const std::filesystem::path& file, Ref value,
                                     const WriteOptions& options = {});

/// As `save`, but it changes only what the file would not load as the value. Keys that are absent
/// and still at their default stay absent.
REFLGEN_DETAIL_API Result<void> update(const std::filesystem::path& file, Ref value,
                                       const WriteOptions& options = {});

/// `update` for a text.
REFLGEN_DETAIL_API Result<std::string> rewrite(std::string_view text, Ref value,
                                               const WriteOptions& options = {});

template <class T>
Result<void> read_into(std::string_view text, T& value, const ReadOptions& options = {}) {
    static_assert(!std::is_const_v<T>, "cannot read into a const value");
    return read_into(text, Ref{value}, options);
}

template <class T>
Result<void> load_into(const std::filesystem::path& file, T& value,
                       const ReadOptions& options = {}) {
    return load_into(file, Ref{value}, options);
}

template <class T> Result<T> read(std::string_view text, const ReadOptions& options = {}) {
    return detail::fill_new<T>([&](Ref value) { return read_into(text, value, options); });
}

template <class T>
Result<T> load(const std::filesystem::path& file, const ReadOptions& options = {}) {
    return detail::fill_new<T>([&](Ref value) { return load_into(file, value, options); });
}

template <class T> Result<std::string> write(const T& value, const WriteOptions& options = {}) {
    return write(Ref{value}, options);
}

template <class T>
Result<void> write_into(const T& value, std::string& out, const WriteOptions& options = {}) {
    return write_into(Ref{value}, out, options);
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

template <class T>
Result<std::string> rewrite(std::string_view text, const T& value,
                            const WriteOptions& options = {}) {
    return rewrite(text, Ref{value}, options);
}

} // namespace reflgen::json
