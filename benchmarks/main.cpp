#include "options.hpp"
#include "suites.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <iostream>

namespace {

struct Suite {
    const char* name;
    void (*run)(const bench::Options&);
};

constexpr std::array suites{
    // First, since it would not see a buffer that the process kept from an earlier read.
    Suite{"memory", bench::run_memory_suite},
    Suite{"documents", bench::run_documents_suite},
    Suite{"json", bench::run_json_suite},
    Suite{"binary", bench::run_binary_suite},
    Suite{"shapes", bench::run_shapes_suite},
    Suite{"scale", bench::run_scale_suite},
    Suite{"editing", bench::run_editing_suite},
    Suite{"lua", bench::run_lua_suite},
#ifdef BENCH_HAS_ENTT
    Suite{"entt", bench::run_entt_suite},
#endif
    Suite{"reflection", bench::run_reflection_suite},
    Suite{"generator", bench::run_generator_suite},
#ifdef BENCH_HAS_SANDBOX
    Suite{"ecs", bench::run_ecs_suite},
    Suite{"scripts", bench::run_script_suite},
    Suite{"render", bench::run_render_suite},
    Suite{"streaming", bench::run_streaming_suite},
    Suite{"net", bench::run_net_suite},
#endif
};

} // namespace

int main(int argc, char** argv) try {
    std::vector<std::string> names(suites.size());
    std::ranges::transform(suites, names.begin(), &Suite::name);
    const bench::Options options = bench::parse_options(argc, argv, names);
    for (const Suite& suite : suites) {
        if (options.suites.empty() || std::ranges::count(options.suites, suite.name) > 0) {
            suite.run(options);
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "reflgen_bench: " << error.what() << '\n';
    return 1;
}
