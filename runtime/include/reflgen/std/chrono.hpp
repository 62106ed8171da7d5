#pragma once

#include <reflgen/traits.hpp>

#include <chrono>
#include <string>

namespace reflgen {

template <class Count, class Period> struct AdapterTraits<std::chrono::duration<Count, Period>> {
    using Duration = std::chrono::duration<Count, Period>;
    using Saved = Count;

    static Count save(Duration duration) { return duration.count(); }
    static void load(Duration& duration, Count count) { duration = Duration(count); }

    static std::string standard_name(const std::string& count) {
        return "duration<" + count + ',' + std::to_string(Period::num) + '/' +
               std::to_string(Period::den) + '>';
    }
};

} // namespace reflgen
