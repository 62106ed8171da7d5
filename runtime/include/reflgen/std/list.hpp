#pragma once

#include <reflgen/detail/standard_sequence.hpp>

#include <cstddef>
#include <iterator>
#include <list>

namespace reflgen {

template <class T, class Allocator>
struct SequenceTraits<std::list<T, Allocator>> : detail::StandardSequence<std::list<T, Allocator>> {
    using List = std::list<T, Allocator>;

    static T& at(List& list, std::size_t index) {
        return *std::next(list.begin(), static_cast<std::ptrdiff_t>(index));
    }
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is never given a temporary.
    static const List& elements(const List& list) { return list; }
};

} // namespace reflgen
