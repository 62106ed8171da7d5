#include "json/token_index.hpp"

#include "base/lifetimes.hpp"

#include <simdjson.h>

#include <algorithm>

namespace reflgen::detail::json {
namespace {

/// Fresh pages cost a quarter of a read, so a thread keeps the index of a text up to this size.
constexpr std::size_t largest_kept = std::size_t{16} << 20U;
constexpr std::size_t smallest_capacity = 4096;

} // namespace

// simdjson has no public call for its first stage alone. This class is what both its parsers use.
struct TokenIndex::Scanner {
    std::unique_ptr<simdjson::internal::dom_parser_implementation> stage;
    std::size_t capacity = 0;
};

TokenIndex::TokenIndex() : m_scanner(std::move(per_thread<std::unique_ptr<Scanner>>())) {}

TokenIndex::~TokenIndex() {
    if (m_scanner && m_scanner->capacity <= largest_kept) {
        per_thread<std::unique_ptr<Scanner>>() = std::move(m_scanner);
    }
}

bool TokenIndex::reserve(std::size_t text_size) {
    if (m_scanner && m_scanner->capacity >= text_size) {
        return true;
    }
    m_scanner = std::make_unique<Scanner>();
    const std::size_t capacity = std::max(text_size, smallest_capacity);
    if (simdjson::get_active_implementation()->create_dom_parser_implementation(
            capacity, 1, m_scanner->stage) != simdjson::SUCCESS) {
        return false;
    }
    m_scanner->capacity = capacity;
    return true;
}

std::span<std::uint32_t> TokenIndex::scan(std::string_view text) {
    auto& stage = *m_scanner->stage;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    if (text.empty() ||
        stage.stage1(bytes, text.size(), simdjson::stage1_mode::regular) != simdjson::SUCCESS) {
        return {};
    }
    return {stage.structural_indexes.get(), stage.n_structural_indexes};
}

} // namespace reflgen::detail::json
