#pragma once

#include <ctime>

namespace bench {

/// The CPU time of this thread, which other work on the machine does not add to.
inline double thread_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

} // namespace bench
