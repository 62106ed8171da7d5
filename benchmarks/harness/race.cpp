#include "harness/race.hpp"

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <array>
#include <vector>

namespace bench {
namespace {

/// Short, so that some rounds fall between other programs' turns on the processor.
constexpr double seconds_per_round = 0.02;

class BestTimes : public benchmark::BenchmarkReporter {
public:
    explicit BestTimes(std::map<std::string, double>& seconds) : m_seconds(seconds) {}

    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                const double time = run.real_accumulated_time / static_cast<double>(run.iterations);
                double& best = m_seconds.emplace(run.run_name.function_name, time).first->second;
                best = std::min(best, time);
            }
        }
    }

private:
    std::map<std::string, double>& m_seconds;
};

/// Whether freed memory goes back to the system, and must be faulted in again, would depend on what
/// else happens to lie on the heap. That can double one job's time and not the next's.
void keep_freed_memory() {
    constexpr int largest_block = 32 << 20;
    mallopt(M_MMAP_THRESHOLD, largest_block);
    mallopt(M_TRIM_THRESHOLD, -1);
}

/// glibc leaves the work of freeing small blocks to the next large allocation, which would put the
/// destruction of one result on the clock of the next.
void settle_heap() {
    std::vector<char> large(4096);
    benchmark::DoNotOptimize(large.data());
}

/// The library takes this setting only as a flag, and keeps the pointer to the program's name.
void turn_on_interleaving() {
    static std::string program = "reflgen_bench";
    std::string flag = "--benchmark_enable_random_interleaving=true";
    std::array arguments{program.data(), flag.data()};
    int count = arguments.size();
    benchmark::Initialize(&count, arguments.data());
}

} // namespace

void Race::add(const std::string& name, Job job, Job prepare) {
    m_entries[name] = {std::move(job), std::move(prepare)};
}

void Race::run(int rounds) {
    turn_on_interleaving();
    keep_freed_memory();
    for (const auto& named : m_entries) {
        const auto loop = [&entry = named.second](benchmark::State& state) {
            while (state.KeepRunning()) {
                if (entry.prepare) {
                    state.PauseTiming();
                    entry.prepare();
                    settle_heap();
                    state.ResumeTiming();
                }
                entry.job();
            }
            // So that each job finds the same heap, without the results of the others.
            if (entry.prepare) {
                entry.prepare();
            }
        };
        benchmark::RegisterBenchmark(named.first.c_str(), loop)
            ->UseRealTime()
            ->MinTime(seconds_per_round)
            ->Repetitions(rounds);
    }
    BestTimes reporter(m_seconds);
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::ClearRegisteredBenchmarks();
}

} // namespace bench
