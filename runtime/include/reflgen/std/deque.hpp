#pragma once

#include <reflgen/detail/standard_sequence.hpp>

#include <cstddef>
#include <deque>

namespace reflgen {

template <class T, class Allocator>
struct SequenceTraits<std::deque<T, Allocator>>
    : detail::StandardSequence<std::deque<T, Allocator>> {
    static T& at(std::deque<T, Allocator>& deque, std::size_t index) { return deque[index]; }
};

} // namespace reflgen
