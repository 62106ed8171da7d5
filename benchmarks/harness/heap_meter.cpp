#include "harness/heap_meter.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace bench {
namespace {

thread_local HeapMeter* active_meter = nullptr;

void count(void* block, std::ptrdiff_t sign) {
    if (active_meter != nullptr) {
        active_meter->add(sign * static_cast<std::ptrdiff_t>(malloc_usable_size(block)));
    }
}

void release(void* block) {
    count(block, -1);
    std::free(block);
}

} // namespace

HeapMeter::HeapMeter() { active_meter = this; }

HeapMeter::~HeapMeter() { active_meter = nullptr; }

void HeapMeter::add(std::ptrdiff_t bytes) {
    m_live += bytes;
    m_peak = std::max(m_peak, m_live);
}

} // namespace bench

// The array and nothrow forms call these.
void* operator new(std::size_t size) {
    void* block = std::malloc(std::max<std::size_t>(size, 1));
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    bench::count(block, +1);
    return block;
}

void operator delete(void* block) noexcept { bench::release(block); }

void operator delete(void* block, std::size_t /*size*/) noexcept { bench::release(block); }
