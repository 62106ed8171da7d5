// The traits that vector, deque and list have in common.
#pragma once

#include <reflgen/detail/access.hpp>
#include <reflgen/detail/trait_templates.hpp>

#include <cstddef>

namespace reflgen::detail {

template <class Sequence> struct StandardSequence {
    using Element = typename Sequence::value_type;

    static std::size_t size(const Sequence& sequence) { return sequence.size(); }

    static Element& append(Sequence& sequence) {
        return emplace_default<Element>(
            [&](auto... made) -> Element& { return sequence.emplace_back(made...); });
    }

    // Not its own resize, which would compile a second way to grow for each element type.
    static void resize(Sequence& sequence, std::size_t size) {
        while (sequence.size() > size) {
            sequence.pop_back();
        }
        while (sequence.size() < size) {
            append(sequence);
        }
    }
};

} // namespace reflgen::detail
