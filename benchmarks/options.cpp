#include "options.hpp"

#include <CLI/CLI.hpp>

#include <cstdlib>

namespace bench {

Options parse_options(int argc, char** argv, const std::vector<std::string>& suite_names) {
    Options options;
    CLI::App app("Checks reflgen's results and its peers', then times them side by side.");
    app.add_option("suite", options.suites, "What to measure [all]")
        ->check(CLI::IsMember(suite_names));
    app.add_option("--clip", options.clip_file, "An animation clip to use instead of ours")
        ->check(CLI::ExistingFile);
    app.add_option("--level", options.level_file, "A level to use instead of ours")
        ->check(CLI::ExistingFile);
    app.add_option("--corpus", options.corpus_folder,
                   "The folder of canada.json and citm_catalog.json, from serde-rs/json-benchmark")
        ->envname("REFLGEN_CORPUS_DIR")
        ->check(CLI::ExistingDirectory);
    app.add_option("--seed", options.seed, "For our clip and level")->capture_default_str();
    app.add_option("--rounds", options.rounds, "Each time is the best of this many")
        ->check(CLI::Range(1, 1000))
        ->capture_default_str();
    app.add_option("--scales", options.scales,
                   "For scale and editing: multiples of the level's size")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::Range(1, 300))
        ->capture_default_str();
    app.add_option("--compiled-headers", options.compiled_headers,
                   "How many headers' generated code is compiled, to stand for all")
        ->check(CLI::Range(1, 2000))
        ->capture_default_str();
    app.add_option("--clang", options.clang, "The generator's peer")->capture_default_str();
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        std::exit(app.exit(error) == 0 ? 0 : 2);
    }
    return options;
}

} // namespace bench
