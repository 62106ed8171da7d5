#include "harness/race.hpp"

#include <benchmark/benchmark.h>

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
    for (const auto& named : m_entries) {
        const auto loop = [&entry = named.second](benchmark::State& state) {
            while (state.KeepRunning()) {
                if (entry.prepare) {
                    state.PauseTiming();
                    entry.prepare();
                    state.ResumeTiming();
                }
                entry.job();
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
