// Counts the bytes that pass through operator new and delete, which this program replaces.
#pragma once

#include <cstddef>

namespace bench {

/// Counts on its own thread, while it lives. One at a time.
class HeapMeter {
public:
    HeapMeter();
    HeapMeter(const HeapMeter&) = delete;
    HeapMeter& operator=(const HeapMeter&) = delete;
    ~HeapMeter();

    void add(std::ptrdiff_t bytes);

    [[nodiscard]] std::ptrdiff_t live_bytes() const { return m_live; }
    [[nodiscard]] std::ptrdiff_t peak_bytes() const { return m_peak; }

private:
    std::ptrdiff_t m_live = 0;
    std::ptrdiff_t m_peak = 0;
};

} // namespace bench
