// What libFuzzer calls. The first argument chooses the target, as in --json: libFuzzer leaves
// arguments with two dashes alone.
#include "checks.hpp"
#include "targets.hpp"
#include "types/node.hpp"

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>

namespace {

using Target = void (*)(std::string_view);

Target chosen_target = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's choice.

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const std::map<std::string_view, Target> targets{
        {"--json", fuzz::run_json},
        {"--binary", fuzz::run_binary},
        {"--sealed", fuzz::run_sealed},
        {"--message", fuzz::run_message},
        {"--yaml", [](std::string_view input) { fuzz::run_format("yaml", input); }},
        {"--toml", [](std::string_view input) { fuzz::run_format("toml", input); }},
        {"--msgpack", [](std::string_view input) { fuzz::run_format("msgpack", input); }},
        {"--patch", fuzz::run_patch},
        {"--path", fuzz::run_path}};
    const auto found = targets.find(*argc > 1 ? (*argv)[1] : "");
    if (found == targets.end()) {
        std::cerr << "usage: reflgen_fuzz --TARGET [libFuzzer's options] [FILE or FOLDER...]\n";
        std::exit(2);
    }
    chosen_target = found->second;
    // Warnings are still made, but not printed.
    reflgen::set_warning_handler([](const reflgen::Error& /*warning*/) {});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen_target({reinterpret_cast<const char*>(data), size});
    if (fuzz::break_cycles() != 0) {
        fuzz::fail("only a cycle keeps a node alive");
    }
    return 0;
}

// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
