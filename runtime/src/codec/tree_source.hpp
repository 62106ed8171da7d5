#pragma once

#include "base/key_set.hpp"
#include "base/messages.hpp"
#include "base/value_access.hpp"
#include "codec/decode.hpp"

namespace reflgen::detail {

/// A Value as a Source. Its cursor stays at the node that was read.
class TreeSource : public ReadState {
public:
    using Cursor = const Value*;

    struct Traits {
        /// Whether a Migrate function may change the tree in place.
        bool owns_tree = false;
        bool replaces_extra = false;
        /// Null for a part of another document.
        const Value* root = nullptr;
    };

    TreeSource(const ReadOptions& options, std::size_t depth_left, Traits traits)
        : ReadState(options, depth_left), m_traits(traits) {}

    void use(SharedObjects& objects) { m_objects = &objects; }
    SharedObjects& objects() { return *m_objects; }

    static bool is_null(Cursor at) { return at->kind() == Value::Kind::Null; }
    static bool is_bytes(Cursor at) { return ValueAccess::form(*at) == ValueAccess::Form::Bytes; }
    static bool is_array(Cursor at) { return at->as_array() != nullptr; }
    static bool is_object(Cursor at) { return at->as_object() != nullptr; }
    static std::optional<bool> boolean(Cursor at) { return at->as_bool(); }

    static std::string_view number(Cursor at) {
        const std::string* literal = ValueAccess::literal(*at);
        return literal != nullptr ? std::string_view(*literal) : "";
    }

    /// YAML's .inf is "Infinity" to a number, and is itself to a string.
    static std::optional<std::string_view> text(Cursor at) {
        const Value* other = ValueAccess::other_reading(*at);
        return number_name(other != nullptr && other->kind() == Value::Kind::String ? other : at);
    }

    static std::optional<std::string_view> number_name(Cursor at) {
        const std::string* string = at->as_string();
        return string != nullptr ? std::optional<std::string_view>(*string) : std::nullopt;
    }

    static std::string_view first_key(Cursor at) {
        return is_object(at) && !at->as_object()->empty()
                   ? std::string_view(at->as_object()->front().key)
                   : "";
    }

    template <class Matches> static Cursor find_key(Cursor at, Matches matches) {
        const auto found = std::ranges::find_if(*at->as_object(), matches, &Value::Member::key);
        return found != at->as_object()->end() ? &found->value : nullptr;
    }

    template <class Visit> Cursor elements(Cursor at, Visit&& visit) {
        std::size_t index = 0;
        return for_each(at, at->as_array(), "an array",
                        [&](const Value& element) { return visit(&element, index++); });
    }

    template <class Visit> Cursor members(Cursor at, Visit&& visit) {
        return for_each(at, at->as_object(), "an object", [&](const Value::Member& member) {
            return visit(member.key, Place(0, &member), &member.value);
        });
    }

    static Cursor past(Cursor at) { return at; }
    static Cursor look_past(Cursor at) { return at; }
    Cursor skip(Cursor at);

    Cursor tree(Cursor at, Value& copy) {
        if (skip(at) == nullptr) {
            return nullptr;
        }
        copy = *at;
        return at;
    }

    Cursor whole_tree(Cursor at, Value& copy) { return tree(at, copy); }

    struct Decoder {
        TreeSource& in;
        const TypeInfo& type;

        Cursor operator()(Cursor at, void* value) const;
    };
    Decoder decoder(const TypeInfo& type) { return {*this, type}; }

    [[nodiscard]] Value* own_tree(Cursor at) const {
        return m_traits.owns_tree ? const_cast<Value*>(at) : nullptr;
    }
    [[nodiscard]] bool is_root(Cursor at) const { return at == m_traits.root; }
    [[nodiscard]] bool replaces_extra() const { return m_traits.replaces_extra; }
    static Shared outside_object(Cursor at) { return object_behind_null(*at); }

    static Place place_of(Cursor at) { return {0, at}; }
    Cursor fail_expecting(Cursor at, std::string_view expected);

private:
    template <class Parts, class Visit>
    Cursor for_each(Cursor at, const Parts* parts, std::string_view expected, Visit visit) {
        if (parts == nullptr) {
            return fail_expecting(at, expected);
        }
        if (m_depth_left == 0) {
            m_problems.fail({place_of(at), ErrorCode::Limit, too_deep(m_options.max_depth)});
            return nullptr;
        }
        --m_depth_left;
        const bool is_sound =
            std::ranges::all_of(*parts, [&](const auto& part) { return visit(part) != nullptr; });
        ++m_depth_left;
        return is_sound ? at : nullptr;
    }

    Traits m_traits;
};

} // namespace reflgen::detail
