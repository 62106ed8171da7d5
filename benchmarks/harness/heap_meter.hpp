// Counts what passes through malloc and its variants, which this program replaces. Every form of
// operator new calls them.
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

    void add_block(std::size_t bytes);
    void remove_block(std::size_t bytes);

    [[nodiscard]] std::size_t allocations() const { return m_allocations; }
    [[nodiscard]] std::ptrdiff_t live_bytes() const { return m_live; }
    [[nodiscard]] std::ptrdiff_t peak_bytes() const { return m_peak; }

private:
    std::size_t m_allocations = 0;
    std::ptrdiff_t m_live = 0;
    std::ptrdiff_t m_peak = 0;
};

} // namespace bench
