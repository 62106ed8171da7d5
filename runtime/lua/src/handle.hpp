// A script's reference holds no address. It says how to reach its value from a root, and goes that
// way at each use, so it cannot dangle.
#pragma once

#include "state.hpp"

#include <cstdint>
#include <vector>

namespace reflgen::lua {

enum class Step : std::uint8_t { Root, Field, Element, Entry, Lookup, Gone };

/// The whole of a reference's userdata. Its user values keep what it points to alive.
struct Handle {
    Step step = Step::Root;
    /// Whether a change to it may change a Key.
    bool is_in_key = false;
    int depth = 0;
    Handle* parent = nullptr;
    Box* box = nullptr;
    /// For an element, the one that has Key, if any.
    const Field* field = nullptr;
    std::size_t index = 0;
    /// For an element: its list's `shrinks` when it was made, and a hash of its Key.
    std::size_t made_after = 0;
    std::size_t key_hash = 0;
    /// For a list: its size when last seen, and how often C++ was found to have made it shorter.
    std::size_t size = 0;
    std::size_t shrinks = 0;
    /// What it found past pointers, optionals, variants and adapters. Anything else is not it.
    const Type* type = nullptr;
    const void* pointee = nullptr;

    /// Whether it is an element that is known by more than its index.
    [[nodiscard]] bool finds_itself() const { return field != nullptr || pointee != nullptr; }

    void note_size(std::size_t now) { shrinks += now < std::exchange(size, now) ? 1U : 0U; }
};

/// One use of a handle. It holds the temporaries that its Refs may lead into.
class Access {
public:
    explicit Access(const State& state) : m_state(state) {}

    /// Empty if it is gone. With `takes_new_key`, an element whose Key has changed is still itself.
    std::optional<Ref> resolve(Handle& handle, bool takes_new_key = false) {
        const bool is_plain_root = handle.step == Step::Root && handle.box->value &&
                                   !handle.box->is_watched &&
                                   &handle.box->value->type() == handle.type;
        return is_plain_root ? handle.box->value : resolve_by_steps(handle, takes_new_key);
    }

    /// A value past its pointers, optionals, variants and adapters.
    struct Content {
        /// Empty if there is none.
        std::optional<Ref> value;
        /// The object of the last pointer on the way, and a share in that if it has one.
        const void* pointee = nullptr;
        std::shared_ptr<void> owner{};
    };
    Content content_of(Ref value);

    /// Whether what was resolved lies in a copy that an adapter or a getter made.
    [[nodiscard]] bool is_converted() const { return !m_converted.empty(); }
    /// That of the watched root, if there is one.
    [[nodiscard]] const std::shared_ptr<void>& owner() const { return m_owner; }

    [[nodiscard]] bool has_failed() const { return m_error.has_value(); }
    /// After an empty result.
    [[nodiscard]] Error error() const;

    /// After a change: stores the copies, the innermost first.
    Result<void> commit() { return m_converted.empty() ? Result<void>() : store_converted(); }

private:
    std::optional<Ref> resolve_by_steps(Handle& handle, bool takes_new_key);
    std::optional<Ref> take_step(Handle& handle, const Ref* parent, bool takes_new_key);
    std::optional<Ref> find_element(Handle& handle, const Ref& list, bool takes_new_key) const;
    Result<void> store_converted();

    const State& m_state;
    std::vector<std::pair<Ref, Object>> m_converted;
    std::shared_ptr<void> m_owner;
    std::optional<Error> m_error;
};

/// Null unless it is a class with a Key.
const Field* key_field_of(const Type& type);
std::size_t hash_of_key(const Ref& object, const Field& key, const Context& context);

inline Handle& root_of(Handle& handle) {
    return handle.parent != nullptr ? root_of(*handle.parent) : handle;
}

template <class T> std::optional<T> if_any(Result<T> result) {
    return result ? std::optional<T>(*std::move(result)) : std::nullopt;
}

} // namespace reflgen::lua
