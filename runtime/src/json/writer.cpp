#include "json/writer.hpp"

#include "base/base64.hpp"
#include "base/messages.hpp"
#include "base/utf8.hpp"
#include "base/words.hpp"
#include "codec/encode_containers.hpp"
#include "json/strings.hpp"

#include <algorithm>
#include <cstring>

namespace reflgen::detail::json {
namespace {

/// Copies up to the first byte that needs an escape or is not ASCII, and returns how many that was.
/// It may copy more.
std::size_t copy_ordinary(char* out, std::string_view text) {
    if (text.size() >= word_size) {
        const std::size_t last = text.size() - word_size;
        for (std::size_t at = 0;; at = std::min(at + word_size, last)) {
            std::memcpy(out + at, text.data() + at, word_size);
            const std::uint64_t word = load_text_word(text.data() + at);
            const std::uint64_t marks =
                mark_below(word, 0x20) | mark_equal(word, '"') | mark_equal(word, '\\');
            if (marks != 0 || at == last) {
                return at + first_marked(marks);
            }
        }
    }
    std::size_t done = 0;
    for (; done < text.size() && !needs_escape(text[done]) &&
           static_cast<unsigned char>(text[done]) < 0x80;
         ++done) {
        out[done] = text[done];
    }
    return done;
}

/// Copies up to the first byte that is ASCII or not UTF-8, and returns how many that was.
std::size_t copy_wide_characters(char* out, std::string_view text) {
    std::size_t done = 0;
    for (std::size_t size = 0;
         done < text.size() && (size = utf8_character_size(text.substr(done))) > 1;) {
        for (; size > 0; --size, ++done) {
            out[done] = text[done];
        }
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
        if (needs_escape(rest[0])) {
            at = print_escape(at, rest[0]);
            rest.remove_prefix(1);
        } else if (const std::size_t size = copy_wide_characters(at, rest); size > 0) {
            at += size;
            rest.remove_prefix(size);
        } else {
            at = stray_byte(at, text, text.size() - rest.size());
            rest.remove_prefix(1);
            if (at == nullptr) {
                break;
            }
        }
    }
    return nullptr;
}

char* Writer::stray_byte(char* at, std::string_view text, std::size_t offset) {
    if (m_style.copies_stray_bytes) {
        *at = text[offset];
        return at + 1;
    }
    if (m_options.replace_invalid_utf8) {
        return std::ranges::copy(utf8_replacement, at).out;
    }
    return fail(ErrorCode::Encoding, is_not_utf8(text, offset));
}

char* Writer::bytes(char* at, std::string_view run) { return string(at, encode_base64(run)); }

char* Writer::number(char* at, const TypeInfo& type, const void* value) {
    return scalar(at, number_value(type.shape, value));
}

char* Writer::scalar(char* at, const Value& value) {
    switch (value.kind()) {
    case Value::Kind::Boolean: return raw(at, value.as_bool() == true ? "true" : "false");
    case Value::Kind::Number: return raw(at, *ValueAccess::literal(value));
    case Value::Kind::String: return string(at, *value.as_string());
    default: return null(at);
    }
}

char* Writer::object(char* at, const TypeInfo& type, const void* value, bool is_named) {
    const Plan& plan = plan_for(type);
    if (!is_named) {
        return plan.write(*this, at, type, value);
    }
    at = open_object(at);
    at = at != nullptr ? raw(at, plan.typed_opening) : nullptr;
    at = at != nullptr ? plan.write(*this, at, type, value) : nullptr;
    return at != nullptr ? close_here(at, '}') : nullptr;
}

char* Writer::untyped_object(char* at, const std::string* name, const Value& content) {
    return encode_untyped_object(*this, at, name, content);
}

Result<void> Writer::finish(char* at) {
    if (at != nullptr) {
        m_text.resize(offset_of(at));
        if (m_objects) {
            add_ids();
        }
        if (m_text.size() <= m_options.max_bytes) {
            return {};
        }
        fail(ErrorCode::Limit, too_large(m_options.max_bytes));
    }
    m_text.clear();
    return m_failure.take();
}

Result<void> write_compact(const TypeInfo& type, const void* value, std::string& text,
                           const WriteOptions& options, Style style, Passes& passes) {
    Writer writer(text, options, style, passes);
    char* first = writer.start();
    return writer.finish(first != nullptr ? writer.encoder(type)(first, value) : nullptr);
}

} // namespace reflgen::detail::json
