#include "json/token_index.hpp"

#include "base/lifetimes.hpp"
#include "base/number_parsing.hpp"
#include "json/text_scan.hpp"

#include <simdjson.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <algorithm>
#include <new>

namespace reflgen::detail::json {
namespace {

/// simdjson needs room for a token at every byte, and most texts have one at every third. So it
/// gets a long text piece by piece.
constexpr std::size_t usual_piece = std::size_t{8} << 10U;
/// It writes a little past the last token, and pieces differ a little.
constexpr std::size_t spare = 1024;
/// Fresh pages cost a quarter of a read, so a thread keeps room for up to this many tokens.
constexpr std::size_t most_cached = std::size_t{8} << 20U;

/// A quote in such a comment hides what follows it, so there may be more tokens once it is gone. A
/// quote in a line comment can hide nothing, since no string holds a line break.
bool may_open_block_comment(std::string_view text) {
    for (auto at = text.find('*', 1); at != std::string_view::npos; at = text.find('*', at + 1)) {
        if (text[at - 1] == '/') {
            return true;
        }
    }
    return false;
}

/// The next comma that seems to follow a value, and not a word in a string.
std::size_t find_cut(std::string_view text, std::size_t from) {
    std::size_t at = text.find(',', from);
    while (at != std::string_view::npos && !is_digit(text[at - 1]) &&
           std::string_view("\"]}").find(text[at - 1]) == std::string_view::npos) {
        at = text.find(',', at + 1);
    }
    return at;
}

/// How many tokens to have room for before a piece is scanned, with `count` found before it.
std::size_t capacity_for(std::size_t text_size, std::size_t begin, std::size_t end,
                         std::size_t count) {
    const std::size_t least = count + (end - begin) + spare;
    const std::size_t most = text_size + spare;
    const std::size_t usual = std::min(text_size / 2 + usual_piece + 2 * spare, most);
    if (least > usual || count > begin / 2) {
        return most;
    }
    // The first piece will tell how dense the text is.
    return begin == 0 ? least : usual;
}

/// For an index that is too large to keep, whose page faults would cost more than its scan.
void ask_for_huge_pages([[maybe_unused]] std::span<std::uint32_t> tokens) {
#ifdef __linux__
    constexpr std::size_t huge_page = std::size_t{2} << 20U;
    void* first = tokens.data();
    std::size_t size = tokens.size_bytes();
    if (tokens.size() > most_cached && std::align(huge_page, huge_page, first, size) != nullptr) {
        madvise(first, size - size % huge_page, MADV_HUGEPAGE);
    }
#endif
}

void shift(std::span<std::uint32_t> offsets, std::uint32_t distance) {
    // At -O2, GCC vectorizes only loops of a known length.
    constexpr std::size_t block = 4;
    for (; offsets.size() >= block; offsets = offsets.subspan(block)) {
        for (std::uint32_t& offset : offsets.first<block>()) {
            offset += distance;
        }
    }
    for (std::uint32_t& offset : offsets) {
        offset += distance;
    }
}

} // namespace

struct TokenIndex::Memory {
    /// simdjson has no public call for its first stage alone. This is what both its parsers use.
    std::unique_ptr<simdjson::internal::dom_parser_implementation> stage;
    std::size_t stage_capacity = 0;
    /// Unlike a vector's, its pages are not touched until they are needed.
    std::unique_ptr<std::uint32_t[]> tokens; // NOLINT(modernize-avoid-c-arrays)
    std::size_t capacity = 0;
};

TokenIndex::TokenIndex() : m_memory(std::move(per_thread<std::unique_ptr<Memory>>())) {
    if (!m_memory) {
        m_memory = std::make_unique<Memory>();
    }
}

TokenIndex::~TokenIndex() {
    if (m_memory->capacity <= most_cached) {
        per_thread<std::unique_ptr<Memory>>() = std::move(m_memory);
    }
}

std::span<std::uint32_t> TokenIndex::scan(std::string_view text) {
    const auto after = [&](std::size_t at) { return std::min(at, text.size() - 1) + 1; };
    std::size_t count = 0;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
        // A piece ends with a comma, or with the string that the comma turns out to be in.
        end = after(find_cut(text, begin + usual_piece));
        Outcome outcome = scan_piece(text, begin, end, count);
        if (outcome == Outcome::EndsInString) {
            end = after(string_end(text, end - 1));
            outcome = scan_piece(text, begin, end, count);
        }
        if (outcome != Outcome::Scanned) {
            return {};
        }
    }
    if (count > 0) {
        m_memory->tokens[count] = static_cast<std::uint32_t>(text.size());
    }
    return {m_memory->tokens.get(), count};
}

std::span<std::uint32_t> TokenIndex::scan_again(std::string_view text) {
    TokenIndex other;
    const std::span<const std::uint32_t> found = other.scan(text);
    m_is_out_of_memory = other.is_out_of_memory();
    if (found.empty() || found.size() >= m_memory->capacity) {
        return {};
    }
    std::copy_n(found.data(), found.size() + 1, m_memory->tokens.get());
    return {m_memory->tokens.get(), found.size()};
}

TokenIndex::Outcome TokenIndex::scan_piece(std::string_view text, std::size_t begin,
                                           std::size_t end, std::size_t& count) {
    Memory& memory = *m_memory;
    const std::string_view piece = text.substr(begin, end - begin);
    if (!reserve(capacity_for(text.size(), begin, end, count), count) ||
        (memory.stage_capacity < piece.size() && !prepare_stage(piece.size()))) {
        return Outcome::Failed;
    }
    auto& stage = *memory.stage;
    std::uint32_t* const found = &memory.tokens[count];
    stage.structural_indexes.reset(found);
    const simdjson::error_code error =
        stage.stage1(reinterpret_cast<const std::uint8_t*>(piece.data()), piece.size(),
                     simdjson::stage1_mode::regular);
    static_cast<void>(
        stage.structural_indexes.release()); // NOLINT(bugprone-unused-return-value): it was lent.
    if (error != simdjson::SUCCESS && error != simdjson::EMPTY) {
        return error == simdjson::UNCLOSED_STRING ? Outcome::EndsInString : Outcome::Failed;
    }
    if (begin > 0) {
        shift({found, stage.n_structural_indexes}, static_cast<std::uint32_t>(begin));
    }
    count += stage.n_structural_indexes;
    const bool has_room = memory.capacity > text.size() || !may_open_block_comment(piece) ||
                          reserve(text.size() + spare, count);
    return has_room ? Outcome::Scanned : Outcome::Failed;
}

bool TokenIndex::prepare_stage(std::size_t piece_size) {
    Memory& memory = *m_memory;
    const std::size_t capacity = std::min(piece_size, max_bytes - spare) + spare;
    m_is_out_of_memory = simdjson::get_active_implementation()->create_dom_parser_implementation(
                             capacity, 1, memory.stage) != simdjson::SUCCESS;
    memory.stage_capacity = m_is_out_of_memory ? 0 : capacity;
    if (!m_is_out_of_memory) {
        // It writes straight into our array: a copy would cost a twentieth of a read.
        memory.stage->structural_indexes.reset();
    }
    return !m_is_out_of_memory;
}

bool TokenIndex::reserve(std::size_t capacity, std::size_t count) {
    Memory& memory = *m_memory;
    if (memory.capacity >= capacity) {
        return true;
    }
    decltype(memory.tokens) larger(new (std::nothrow) std::uint32_t[capacity]);
    m_is_out_of_memory = !larger;
    if (larger) {
        ask_for_huge_pages({larger.get(), capacity});
        std::copy_n(memory.tokens.get(), count, larger.get());
        memory.tokens = std::move(larger);
        memory.capacity = capacity;
    }
    return !m_is_out_of_memory;
}

bool is_utf8(std::string_view text) { return simdjson::validate_utf8(text.data(), text.size()); }

} // namespace reflgen::detail::json
