// The most heap memory that a JSON read holds beyond its result.
#include "harness/heap_meter.hpp"
#include "harness/report.hpp"
#include "suites.hpp"
#include "json/contenders.hpp"
#include "json/workloads.hpp"

#include <future>

namespace bench {
namespace {

constexpr double memory_target = 6;

struct Usage {
    double result_bytes;
    double extra_bytes;
};

template <class T> Usage measure_read(const Workload<T>& workload) {
    HeapMeter meter; // NOLINT(misc-const-correctness): operator new changes it.
    std::ptrdiff_t live_with_result = 0;
    {
        T value;
        reflgen_reader.read(workload.text, value);
        live_with_result = meter.live_bytes();
    }
    // What stays after the result is gone is the reader's own, kept for the next read.
    const std::ptrdiff_t result = live_with_result - meter.live_bytes();
    return {static_cast<double>(result), static_cast<double>(meter.peak_bytes() - result)};
}

} // namespace

void run_memory_suite(const Options& options) {
    std::vector<Row> rows{
        {"JSON read, kB", "text", "result", "peak beyond the result", "over the text"}};
    Workloads(options).for_each([&](const auto& workload) {
        // A new thread has no buffers left from earlier reads.
        const Usage usage =
            std::async(std::launch::async, [&] { return measure_read(workload); }).get();
        const auto text_bytes = static_cast<double>(workload.text.size());
        rows.push_back({workload.name, decimal(text_bytes / 1e3), decimal(usage.result_bytes / 1e3),
                        decimal(usage.extra_bytes / 1e3),
                        against_target(usage.extra_bytes / text_bytes, memory_target)});
    });
    print_table(rows);
}

} // namespace bench
