#pragma once

#include <reflgen/detail/signature.hpp>
#include <reflgen/traits.hpp>

namespace reflgen {

template <template <class> class Atomic, class T>
    requires(detail::is_spelled<Atomic<int>>(" std::atomic<"))
struct detail::StandardAdapter<Atomic<T>> {
    using Saved = T;

    static T save(const Atomic<T>& atomic) { return atomic.load(); }
    static void load(Atomic<T>& atomic, const T& value) { atomic.store(value); }
};

} // namespace reflgen
