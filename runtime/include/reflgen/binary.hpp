// The binary format. Any file can be read as a reflgen::Value, with no types at hand.
#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/options.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/result.hpp>

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace reflgen::binary {

/// A view of a string, or of any contiguous range of std::byte.
class Bytes {
public:
    template <class Text>
        requires std::is_convertible_v<const Text&, std::string_view>
    Bytes(const Text& text) : m_view(text) {}

    template <class Range>
        requires std::is_convertible_v<const Range&, std::span<const std::byte>>
    Bytes(const Range& range) {
        const std::span<const std::byte> bytes = range;
        m_view = {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    }

    Bytes(const void* data, std::size_t size) : m_view(static_cast<const char*>(data), size) {}

    [[nodiscard]] std::string_view view() const { return m_view; }

private:
    std::string_view m_view;
};

/// Tells binary data from JSON, by its first byte. It does not check the data.
REFLGEN_DETAIL_API bool is_binary(Bytes bytes);

/// Absent fields keep their values. After an error, the value is valid but partly read.
REFLGEN_DETAIL_API Result<void> read_into(Bytes bytes, Ref value, const ReadOptions& options = {});

/// read_into for a file, which its errors and warnings name.
REFLGEN_DETAIL_API Result<void> load_into(const std::filesystem::path& file, Ref value,
                                          const ReadOptions& options = {});

REFLGEN_DETAIL_API Result<std::string> write(Ref value, const WriteOptions& options = {});

/// Replaces `out` and reuses its memory. After an error, `out` is empty.
REFLGEN_DETAIL_API Result<void> write_into(Ref value, std::string& out,
                                           const WriteOptions& options = {});
REFLGEN_DETAIL_API Result<void> write_into(Ref value, std::vector<std::byte>& out,
                                           const WriteOptions& options = {});

/// Atomic and durable: after a crash or a full disk, the old file or the new one is there, whole.
REFLGEN_DETAIL_API Result<void> save(const std::filesystem::path& file, Ref value,
                                     const WriteOptions& options = {});

template <class T> Result<void> read_into(Bytes bytes, T& value, const ReadOptions& options = {}) {
    static_assert(!std::is_const_v<T>, "cannot read into a const value");
    return read_into(bytes, Ref{value}, options);
}

template <class T>
Result<void> load_into(const std::filesystem::path& file, T& value,
                       const ReadOptions& options = {}) {
    return load_into(file, Ref{value}, options);
}

template <class T> Result<T> read(Bytes bytes, const ReadOptions& options = {}) {
    return detail::fill_new<T>([&](Ref value) { return read_into(bytes, value, options); });
}

template <class T>
Result<T> load(const std::filesystem::path& file, const ReadOptions& options = {}) {
    return detail::fill_new<T>([&](Ref value) { return load_into(file, value, options); });
}

template <class T> Result<std::string> write(const T& value, const WriteOptions& options = {}) {
    return binary::write(Ref{value}, options);
}

template <class T>
Result<void> write_into(const T& value, std::string& out, const WriteOptions& options = {}) {
    return write_into(Ref{value}, out, options);
}

template <class T>
Result<void> write_into(const T& value, std::vector<std::byte>& out,
                        const WriteOptions& options = {}) {
    return write_into(Ref{value}, out, options);
}

template <class T>
Result<void> save(const std::filesystem::path& file, const T& value,
                  const WriteOptions& options = {}) {
    return save(file, Ref{value}, options);
}

} // namespace reflgen::binary
