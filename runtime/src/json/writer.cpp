#include "json/writer.hpp"

#include "base/messages.hpp"
#include "base/name_index.hpp"
#include "base/utf8.hpp"
#include "json/strings.hpp"

#include <algorithm>
#include <cstring>

namespace reflgen::detail::json {
namespace {

/// Whether any of the eight bytes needs an escape or is not ASCII.
bool has_special_byte(std::uint64_t word) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    // Each subtraction borrows into the high bit of a byte that is below the bound.
    const std::uint64_t flagged = word | (word - 0x20 * ones) | ((word ^ ('"' * ones)) - ones) |
                                  ((word ^ ('\\' * ones)) - ones);
    return (flagged & (0x80 * ones)) != 0;
}

/// Copies up to the first special byte, and returns how many that was.
std::size_t copy_ordinary(char* out, std::string_view text) {
    std::size_t done = 0;
    if (text.size() >= 8) {
        const auto copy_word = [&](std::size_t from) {
            const auto word = load_word<std::uint64_t>(text.data() + from);
            std::memcpy(out + from, &word, sizeof word);
            return !has_special_byte(word);
        };
        while (done + 8 <= text.size() && copy_word(done)) {
            done += 8;
        }
        if (done + 8 > text.size() && copy_word(text.size() - 8)) {
            return text.size();
        }
    }
    for (; done < text.size() && !needs_escape(text[done]) &&
           static_cast<unsigned char>(text[done]) < 0x80;
         ++done) {
        out[done] = text[done];
    }
    return done;
}

} // namespace

char* Writer::grow(const char* at, std::size_t size) {
    const auto used = static_cast<std::size_t>(at - m_text.data());
    // Room is asked for before a comma that may be taken back.
    if (used + size > m_options.max_bytes && used + size - m_options.max_bytes > 1) {
        return fail(ErrorCode::Limit, too_large(m_options.max_bytes));
    }
    // resize writes zeros, so it goes in steps that stay in the cache. The capacity still doubles.
    constexpr std::size_t least_step = 128;
    constexpr std::size_t most_step = 32768;
    const std::size_t needed = used + size + slack;
    const std::size_t wanted = needed + std::clamp(used, least_step, most_step);
    m_text.resize(needed <= m_text.capacity() ? std::min(wanted, m_text.capacity()) : wanted);
    m_limit = m_text.data() + m_text.size();
    return m_text.data() + used;
}

char* Writer::raw(char* at, std::string_view bytes) {
    at = room(at, bytes.size());
    return at != nullptr ? std::ranges::copy(bytes, at).out : nullptr;
}

char* Writer::string(char* at, std::string_view text) {
    *at++ = '"';
    for (std::string_view rest = text; (at = room(at, rest.size())) != nullptr;) {
        const std::size_t copied = copy_ordinary(at, rest);
        at += copied;
        rest.remove_prefix(copied);
        if (rest.empty()) {
            *at = '"';
            return at + 1;
        }
        at = special_character(at, rest, text.size() - rest.size());
        if (at == nullptr) {
            break;
        }
    }
    return nullptr;
}

char* Writer::special_character(char* at, std::string_view& rest, std::size_t offset) {
    const std::size_t size = utf8_character_size(rest);
    const bool is_escaped = size == 1 || (size == 0 && m_style.escapes_stray_bytes);
    if (size == 0 && !is_escaped && !m_options.replace_invalid_utf8) {
        return fail(ErrorCode::Encoding,
                    "the string is not UTF-8: it has " + excerpt(rest.substr(0, 1)) + " at byte " +
                        std::to_string(offset) + " (see replace_invalid_utf8)");
    }
    at = is_escaped
             ? print_escape(at, rest[0])
             : std::ranges::copy(size == 0 ? utf8_replacement : rest.substr(0, size), at).out;
    rest.remove_prefix(std::max<std::size_t>(size, 1));
    return at;
}

char* Writer::fail(ErrorCode code, std::string cause) {
    m_failure.set(code, std::move(cause));
    return nullptr;
}

char* Writer::fail_too_deep() { return fail(ErrorCode::Limit, too_deep(m_options.max_depth)); }

Result<void> Writer::finish(char* at) {
    if (at != nullptr) {
        m_text.resize(offset_of(at));
        if (m_sharing) {
            m_sharing->fill_in(m_text);
        }
        if (m_text.size() <= m_options.max_bytes) {
            return {};
        }
        fail(ErrorCode::Limit, too_large(m_options.max_bytes));
    }
    m_text.clear();
    return m_failure.take();
}

Result<void> write_compact(const Plan& plan, const void* value, std::string& text,
                           const WriteOptions& options, Style style) {
    Writer writer(text, options, style);
    char* first = writer.start();
    return writer.finish(first != nullptr ? plan.write(writer, first, plan, value) : nullptr);
}

} // namespace reflgen::detail::json
