#include "json/writer.hpp"

#include "base/base64.hpp"
#include "base/messages.hpp"
#include "base/utf8.hpp"
#include "codec/encode_containers.hpp"
#include "json/strings.hpp"
#include "json/text_block.hpp"
#include "json/token_index.hpp"

#include <algorithm>
#include <cstring>

namespace reflgen::detail::json {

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

// These two find room for the text as it is, and make more for each escape.

char* Writer::escape_each(char* at, std::string_view text) {
    for (; at != nullptr && !text.empty(); text.remove_prefix(1)) {
        if (needs_escape(text[0])) {
            at = room(print_escape(at, text[0]), text.size() - 1);
        } else {
            *at++ = text[0];
        }
    }
    return at;
}

[[gnu::always_inline]] inline char* Writer::escape_long(char* at, std::string_view text,
                                                        bool& is_ascii) {
    const char* next = text.data();
    const char* const end = next + text.size();
    const char* const last = end - block_size;
    while (next < last) {
        const TextBlock block(next);
        std::memcpy(at, next, block_size);
        is_ascii &= block.is_ascii();
        const std::size_t found = block.find_byte_to_escape();
        if (found == block_size) [[likely]] {
            next += block_size;
            at += block_size;
            continue;
        }
        next += found + 1;
        at = room(print_escape(at + found, next[-1]), static_cast<std::size_t>(end - next));
        if (at == nullptr) [[unlikely]] {
            return nullptr;
        }
    }
    // The last block overlaps those before it.
    const TextBlock block(last);
    is_ascii &= block.is_ascii();
    if (block.find_byte_to_escape() < block_size) {
        return escape_each(at, {next, end});
    }
    return std::copy_n(last, block_size, at - (next - last));
}

char* Writer::string(char* at, std::string_view text) {
    const std::size_t start = offset_of(at);
    *at = '"';
    at = room(at + 1, text.size());
    if (at == nullptr) [[unlikely]] {
        return nullptr;
    }
    bool is_ascii = true;
    if (text.size() >= block_size) {
        at = escape_long(at, text, is_ascii);
    } else if (!text.empty()) {
        const TextBlock block = block_of_short_text(text.data(), text.size());
        is_ascii = block.is_ascii();
        copy_run(at, text.data(), text.size());
        at = block.find_byte_to_escape() == block_size ? at + text.size() : escape_each(at, text);
    }
    if (at == nullptr) [[unlikely]] {
        return nullptr;
    }
    *at++ = '"';
    m_is_ascii &= is_ascii;
    char* const first = m_text.data() + start;
    return m_style.copies_stray_bytes || is_ascii || is_utf8({first, at})
               ? at
               : mended_string(first, text);
}

char* Writer::mended_string(char* at, std::string_view text) {
    if (!m_options.replace_invalid_utf8) {
        return fail(ErrorCode::Encoding, is_not_utf8(text, find_invalid_utf8(text)));
    }
    std::string mended;
    for (std::size_t stray = 0; (stray = find_invalid_utf8(text)) != std::string_view::npos;) {
        mended.append(text.substr(0, stray)).append(utf8_replacement);
        text.remove_prefix(stray + 1);
    }
    return string(at, mended.append(text));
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
    const auto write = [&](Writer& writer) {
        char* first = writer.start();
        return writer.finish(first != nullptr ? writer.encoder(type)(first, value) : nullptr);
    };
    if (!style.copies_stray_bytes && !options.replace_invalid_utf8) {
        // One check of the whole text is quicker than one of each string. Only if it fails does a
        // second write find the string's path.
        Writer writer(text, options, {.sorts = style.sorts, .copies_stray_bytes = true}, passes);
        Result<void> written = write(writer);
        if (!written || writer.is_ascii() || is_utf8(text)) {
            return written;
        }
    }
    Writer writer(text, options, style, passes);
    return write(writer);
}

} // namespace reflgen::detail::json
