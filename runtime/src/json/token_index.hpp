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

    /// The tokens' offsets, or none if the text is blank or fails a check. After the last comes one
    /// more element, which holds the text's size. A text that ends in ASCII needs no padding.
    std::span<std::uint32_t> scan(std::string_view text);

    /// For the text of a scan that found tokens, with its comments blanked. The new tokens take the
    /// place of the old, which stay if it fails.
    std::span<std::uint32_t> scan_again(std::string_view text);

    /// Whether that is why a scan failed.
    [[nodiscard]] bool is_out_of_memory() const { return m_is_out_of_memory; }

private:
    enum class Outcome { Scanned, EndsInString, Failed };

    /// Puts the tokens of a piece of the text after the first `count`, and counts them too.
    Outcome scan_piece(std::string_view text, std::size_t begin, std::size_t end,
                       std::size_t& count);
    bool prepare_stage(std::size_t piece_size);
    /// Keeps the first `count`.
    bool reserve(std::size_t capacity, std::size_t count);

    struct Memory;
    std::unique_ptr<Memory> m_memory;
    bool m_is_out_of_memory = false;
};

/// With the same kernel. The text must end in ASCII.
bool is_utf8(std::string_view text);

} // namespace reflgen::detail::json
