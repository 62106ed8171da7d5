// The values that the files in golden/0.1.0 were written from.
#pragma once

#include "types.hpp"

#include <limits>

namespace released {

inline Numbers sample_numbers() {
    return {
        '\xE9',
        std::numeric_limits<std::int64_t>::min(),
        std::numeric_limits<std::uint64_t>::max(),
        {0.1F, std::numeric_limits<float>::denorm_min(), std::numeric_limits<float>::infinity()},
        {0.1, 1e300, -std::numeric_limits<double>::infinity()},
        5,
        -16,
        {Team::Red, Team::Blue, Team{7}},
        {Layers{0}, Layers{3}, Layers{9}},
        std::chrono::minutes(2),
        std::chrono::duration<double>(2.5)};
}

inline Containers sample_containers() {
    return {"\"\xC3\x86r\xC3\xB8\"\n\t\\",
            "levels/first.json",
            "door",
            {std::byte{0}, std::byte{255}},
            {true, false, true},
            {{1, -2}, {}},
            {{1, 2}, {3, 4}},
            {3, 3, 4},
            {{"$cost", 5}, {"none", std::nullopt}},
            {{-1, {"mesh/crate.obj"}}},
            {{{1, 2}, {640, 480}}},
            {std::monostate(), "text", std::vector{1.5F}, Ring<float, 2>{{1, 2}}}};
}

} // namespace released
