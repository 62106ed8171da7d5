#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace reflgen::detail::json {

/// Finds where each token starts, with simdjson's first stage and the best SIMD kernel for this
/// CPU. The scan also checks that the text is UTF-8, and that its strings are closed.
class TokenIndex {
public:
    /// Offsets have 32 bits.
    static constexpr std::size_t max_bytes = 0xFFFFFF00;

    /// Borrows this thread's memory from its last read, and gives it back when destroyed.
    TokenIndex();
    TokenIndex(const TokenIndex&) = delete;
    TokenIndex& operator=(const TokenIndex&) = delete;
    ~TokenIndex();

    /// Returns false if memory has run out.
    [[nodiscard]] bool reserve(std::size_t text_size);

    /// The tokens' offsets, or none if the text is blank or fails a check. After the last comes one
    /// more element, which holds the text's size. The address stays the same until the next
    /// reserve. Needs no padding after the text.
    std::span<std::uint32_t> scan(std::string_view text);

private:
    struct Scanner;
    std::unique_ptr<Scanner> m_scanner;
};

} // namespace reflgen::detail::json
