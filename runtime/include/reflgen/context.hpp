#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/detail/signature.hpp>

#include <type_traits>
#include <vector>

namespace reflgen {

/// Objects that adapters and hooks need, such as an asset manager: at most one of each type.
/// It does not own them.
class REFLGEN_DETAIL_API Context {
public:
    template <class T> void set(T& object) {
        using Plain = std::remove_const_t<T>;
        store({detail::signature<Plain>(), const_cast<Plain*>(&object), std::is_const_v<T>});
    }

    /// Null if no T was set, or if it was const and T is not.
    template <class T> [[nodiscard]] T* find() const {
        return static_cast<T*>(
            look_up(detail::signature<std::remove_const_t<T>>(), std::is_const_v<T>));
    }

private:
    struct Entry {
        const char* signature;
        void* object;
        bool is_const;
    };

    void store(Entry entry);
    void* look_up(const char* signature, bool const_will_do) const;

    std::vector<Entry> m_entries;
};

} // namespace reflgen
