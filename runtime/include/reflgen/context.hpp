#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/detail/signature.hpp>

#include <type_traits>
#include <vector>

namespace reflgen {

namespace detail {
/// Not const, so that no linker merges two.
template <class T> REFLGEN_DETAIL_LOCAL inline char address_for = 0;
} // namespace detail

/// Objects that adapters and hooks need, such as an asset manager: at most one of each type.
/// It does not own them.
class REFLGEN_DETAIL_API Context {
public:
    template <class T> void set(T& object) {
        using Plain = std::remove_const_t<T>;
        store({key_of<Plain>(), const_cast<Plain*>(&object), std::is_const_v<T>});
    }

    /// Null if no T was set, or if it was const and T is not.
    template <class T> [[nodiscard]] T* find() const {
        return static_cast<T*>(look_up(key_of<std::remove_const_t<T>>(), std::is_const_v<T>));
    }

private:
    /// Within a library a type is known by an address, since two types may have one name. Between
    /// libraries there is only the name.
    struct Key {
        const void* library;
        const void* type;
        const char* signature;

        bool operator==(const Key& other) const;
    };

    template <class T> static Key key_of() {
        return {&detail::address_for<void>, &detail::address_for<T>, detail::signature<T>()};
    }

    struct Entry {
        Key key;
        void* object;
        bool is_const;
    };

    void store(Entry entry);
    void* look_up(const Key& key, bool const_will_do) const;

    std::vector<Entry> m_entries;
};

} // namespace reflgen
