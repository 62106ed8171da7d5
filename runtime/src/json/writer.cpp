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
namespace {

/// Copies up to the first byte that needs an escape, and returns how many that was. It may copy
/// more, and `is_ascii` may tell of those too.
[[gnu::always_inline]] inline std::size_t copy_ordinary(char* out, std::string_view text,
                                                        bool& is_ascii) {
    std::size_t done = 0;
    for (; text.size() - done > block_size; done += block_size) {
        const TextBlock block(text.data() + done);
        std::memcpy(out + done, text.data() + done, block_size);
        is_ascii &= block.is_ascii();
        if (const std::size_t found = block.find_byte_to_escape(); found < block_size) {
            return done + found;
        }
    }
    const TextBlock last = block_of_short_text(text.data() + done, text.size() - done);
    copy_run(out + done, text.data() + done, text.size() - done);
    is_ascii &= last.is_ascii();
    if (last.find_byte_to_escape() == block_size) {
        return text.size();
    }
    while (!needs_escape(text[done])) {
        ++done;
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
    const std::size_t start = offset_of(at);
    bool is_ascii = true;
    *at++ = '"';
    for (std::string_view rest = text; !rest.empty();) {
        at = room(at, rest.size());
        if (at == nullptr) [[unlikely]] {
            return nullptr;
        }
        const std::size_t copied = copy_ordinary(at, rest, is_ascii);
        at += copied;
        if (copied == rest.size()) {
            break;
        }
        at = print_escape(at, rest[copied]);
        rest.remove_prefix(copied + 1);
    }
    *at++ = '"';
    char* const first = m_text.data() + start;
    return is_ascii || m_style.copies_stray_bytes || is_utf8({first, at})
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
    Writer writer(text, options, style, passes);
    char* first = writer.start();
    return writer.finish(first != nullptr ? writer.encoder(type)(first, value) : nullptr);
}

} // namespace reflgen::detail::json
