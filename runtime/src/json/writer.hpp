#pragma once

#include "codec/write_state.hpp"
#include "json/key_order.hpp"
#include "json/plan.hpp"

#include <reflgen/options.hpp>
#include <reflgen/result.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reflgen::detail::json {

struct Style {
    /// Whether unordered containers are sorted.
    bool sorts = false;
    /// Whether bytes that are not UTF-8 pass, in text that is only compared or is checked later.
    bool copies_stray_bytes = false;
};

/// JSON text as a Sink. A shared object is written plainly, other pointers to it leave a null, and
/// `finish` adds the ids that are needed. So hooks and adapters run once.
///
/// A WriteFunction finds `slack` bytes of room, which is enough for any number, and leaves at least
/// one for the comma after it. Growing moves the text, so only the returned position is valid.
class Writer : public WriteState<char*> {
public:
    static constexpr std::size_t slack = 48;

    Writer(std::string& text, const WriteOptions& options, Style style, Passes& passes)
        : WriteState(options, style.sorts, passes), m_text(text),
          m_limit(text.data() + text.size()), m_style(style) {}

    char* start() { return room(m_text.data(), 0); }
    /// Takes the end of the document, or null.
    Result<void> finish(char* at);
    /// Whether all strings so far were ASCII.
    [[nodiscard]] bool is_ascii() const { return m_is_ascii; }

    /// Makes room for `size` bytes and the slack after them.
    char* room(char* at, std::size_t size) {
        return static_cast<std::size_t>(m_limit - at) >= size + slack ? at : grow(at, size);
    }

    /// Any bytes as they are, with slack after them.
    char* raw(char* at, std::string_view bytes) {
        at = room(at, bytes.size());
        return at != nullptr ? std::ranges::copy(bytes, at).out : nullptr;
    }

    /// A string, in quotes and escaped.
    char* string(char* at, std::string_view text);

    char* null(char* at) { return raw(at, "null"); }
    char* bytes(char* at, std::string_view run);
    char* scalar(char* at, const Value& value);
    char* number(char* at, const TypeInfo& type, const void* value);

    char* open_array(char* at) { return open(at, '['); }
    char* close_array(char* at) { return close(at, ']'); }
    char* open_object(char* at) { return open(at, '{'); }
    char* close_object(char* at) { return close(at, '}'); }

    /// Each element and member is followed by a comma.
    template <class Write> [[gnu::always_inline]] char* element(char* at, Write write) {
        at = room(at, 0);
        at = at != nullptr ? write(at) : nullptr;
        if (at == nullptr) [[unlikely]] {
            return nullptr;
        }
        *at = ',';
        return at + 1;
    }

    template <class Write> char* member(char* at, std::string_view key, Write write) {
        at = room(at, 0);
        at = at != nullptr ? string(at, key) : nullptr;
        if (at == nullptr) {
            return nullptr;
        }
        *at = ':';
        return element(at + 1, write);
    }

    template <class Visit> bool for_each_entry(const TypeInfo& type, const void* map, Visit visit) {
        return for_each_in_order(*this, type, map, visit);
    }

    auto encoder(const TypeInfo& type) {
        return [this, &type, write = plan_for(type).write](char* at, const void* value) {
            return write(*this, at, type, value);
        };
    }

    char* object(char* at, const TypeInfo& type, const void* value, bool is_named);
    char* untyped_object(char* at, const std::string* name, const Value& content);
    char* reference(char* at, WrittenObjects::Target& target, bool is_owner);

    template <class Write> char* define(char* at, WrittenObjects::Target& target, Write write) {
        target.begin = offset_of(at);
        at = write(at);
        target.end = at != nullptr ? offset_of(at) : 0;
        return at;
    }

    template <class Write>
    char* append_objects(char* at, WrittenObjects::Target& target, Write write) {
        // An object with no name gets its wrapper only with its id.
        at = raw(at - (target.is_named ? 1 : 0), ",\"" + std::string(objects_key) + "\":[");
        at = at != nullptr ? write(at) : nullptr;
        at = at != nullptr ? raw(at - (at[-1] == ',' ? 1 : 0), target.is_named ? "]}" : "]")
                           : nullptr;
        target.end = at != nullptr ? offset_of(at) : 0;
        return at;
    }

    [[gnu::always_inline]] char* close_here(char* at, char bracket) {
        ++m_depth_left;
        at = room(at, 0);
        if (at == nullptr) [[unlikely]] {
            return nullptr;
        }
        *at = bracket;
        return at + 1;
    }

private:
    struct Reference {
        std::size_t offset;
        const WrittenObjects::Target* target;
        bool is_owner;
    };

    char* open(char* at, char bracket) {
        if (!enter()) [[unlikely]] {
            return nullptr;
        }
        *at = bracket;
        return at + 1;
    }

    /// The bracket replaces the last comma.
    char* close(char* at, char bracket) {
        return close_here(at - (at[-1] == ',' ? 1 : 0), bracket);
    }

    [[nodiscard]] std::size_t offset_of(const char* at) const {
        return static_cast<std::size_t>(at - m_text.data());
    }

    void add_ids();
    char* grow(const char* at, std::size_t size);
    char* escape_each(char* at, std::string_view text);
    char* escape_long(char* at, std::string_view text, bool& is_ascii);
    /// For one that is not UTF-8.
    char* mended_string(char* at, std::string_view text);

    std::string& m_text;
    char* m_limit;
    Style m_style;
    bool m_is_ascii = true;
    /// Each at its offset.
    std::vector<Reference> m_references;
};

/// Replaces `text` with a whole compact document.
Result<void> write_compact(const TypeInfo& type, const void* value, std::string& text,
                           const WriteOptions& options, Style style, Passes& passes);

} // namespace reflgen::detail::json
