#include "app/program.hpp"

#include "app/engine_loop.hpp"
#include "core/log.hpp"
#include "hot_reload/trust.hpp"

#include <csignal>
#include <iostream>

namespace sandbox {
namespace {

volatile std::sig_atomic_t is_interrupted = 0;

/// The first signal ends the run in order, with its outputs. A second one is not caught.
void interrupt(int signal) {
    is_interrupted = 1;
    std::signal(signal, SIG_DFL);
}

bool play(const Options& options) {
    EngineLoop loop(options);
    if (!log::check(loop.start())) {
        return false;
    }
    const bool has_run = log::check(loop.run([] { return is_interrupted != 0; }));
    return loop.finish() && has_run;
}

bool write_new_script(const Options& options, const std::string& name) {
    const auto created = create_own_script(options.root, options.data, name);
    if (!log::check(created)) {
        return false;
    }
    std::cout << created->string() << '\n';
    return true;
}

} // namespace

int run_program(int argc, const char* const* argv) {
    const std::variant<Options, int> parsed = parse_options(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) {
        return *status;
    }
    const auto& options = std::get<Options>(parsed);
    if (options.trust && !log::check(trust(options.root))) {
        return 1;
    }
    if (options.new_script) {
        return write_new_script(options, *options.new_script) ? 0 : 1;
    }
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(signal, interrupt) == SIG_IGN && signal == SIGHUP) {
            std::signal(signal, SIG_IGN);
        }
    }
    const bool has_played = play(options);
    if (const std::size_t messages = Renderer::validation_messages(); messages > 0) {
        log::error("--validate: the validation layers gave " + std::to_string(messages) +
                   " messages");
        return 1;
    }
    return has_played ? 0 : 1;
}

} // namespace sandbox
