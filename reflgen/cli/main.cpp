#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "model/text.hpp"
#include "scan/compiler_facts.hpp"

#include <reflgen/version.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace reflgen::cli {
namespace {

constexpr int input_is_at_fault = 1;
constexpr int wrong_usage = 2;

std::string check_identifier(const std::string& text) {
    return model::is_identifier(text) ? "" : "it must be a C++ identifier";
}

CLI::Option* add(CLI::App& command, const char* name, const char* value_name, auto& value,
                 const char* help) {
    return command.add_option(name, value, help)->type_name(value_name);
}

void add_scan_options(CLI::App& command, Options& options) {
    add(command, "HEADER", "", options.headers, "Annotated headers");
    add(command, "--config", "FILE", options.config, "Settings [ROOT/reflgen.yaml, if it exists]");
    add(command, "-p", "BUILD_DIR", options.build_folder,
        "Take flags from BUILD_DIR/compile_commands.json");
    add(command, "--compiler", "COMMAND", options.compiler,
        "Scan with this compiler's macros and folders [that of -p, or else $CXX]");
    add(command, "--root", "DIR", options.root, "The folder that paths are relative to [.]");
    add(command, "--state", "DIR", options.state,
        "Keep a cache here; generate adds a depfile and a stamp");
    // Between reflgen_add and this program only, so they are not in the help.
    command.add_option("--watch", options.watched)->allow_extra_args(false)->group("");
    command.add_option("--flags-of", options.flags_of)->group("");
    command.add_option("--within-build", options.within_build)->group("");
    command.footer("Compiler flags follow '--'. @FILE stands for the lines of FILE.");
}

CLI::App& add_generate(CLI::App& app, Options& options) {
    CLI::App& command =
        *app.add_subcommand("generate", "Write x.gen.hpp and x.gen.cpp for each x.h");
    add_scan_options(command, options);
    add(command, "-o,--output", "DIR", options.output, "The output folder")->required();
    command.add_flag("--check", options.check,
                     "Change no output; print a diff and fail if there is one");
    command.add_flag("--prune", options.prune,
                     "Remove generated files that are no outputs any more");
    add(command, "--templates", "DIR", options.templates, "Templates that replace or join ours");
    add(command, "--target", "NAME", options.target,
        "Also write NAME.reflgen.cpp, for a static library")
        ->check(check_identifier);
    add(command, "--export-macro", "MACRO", options.export_macro,
        "Exports the types from a shared library")
        ->check(check_identifier);
    add(command, "--depfile", "FILE", options.depfile,
        "Write what each output depends on, for Make");
    add(command, "--schema-lock", "FILE", options.lock,
        "Fail if data saved under this lock would not load");
    command
        .add_flag("--outline", options.outline,
                  "Give templates only enums and the names of classes, whatever errors there are")
        ->excludes("--state", "--depfile", "--schema-lock");
    // Between reflgen_add and this program only, so they are not in the help.
    command.add_option("--lock-target", options.lock_target)->group("");
    command.add_flag("--placeholders", options.placeholders)->group("");
    command.add_flag("--depend-on-outputs", options.depend_on_outputs)->group("");
    return command;
}

CLI::App& add_conform(CLI::App& app, Options& options) {
    CLI::App& command = *app.add_subcommand(
        "conform", "Check that data saved under one lock loads, whole, under another");
    add(command, "OLD_LOCK", "", options.lock, "The lock that the data was saved under")
        ->required();
    add(command, "NEW_LOCK", "", options.new_lock, "The lock of the types that load it")
        ->required();
    return command;
}

/// CLI11 would only say that one is required.
void check_command(const Arguments& arguments, const CLI::App& app) {
    std::vector<std::string> names;
    for (const CLI::App* command : app.get_subcommands({})) {
        names.push_back(command->get_name());
    }
    if (!arguments.empty() && !arguments[0].starts_with('-') &&
        std::ranges::count(names, arguments[0]) == 0) {
        throw CLI::ValidationError(fmt::format("there is no command '{}'; there are {}",
                                               arguments[0], fmt::join(names, ", ")));
    }
}

int run(int argc, char** argv) {
    Options options;
    CLI::App app("Generates reflection and serialization code from annotated C++ headers",
                 "reflgen");
    app.set_version_flag("--version", "reflgen " REFLGEN_VERSION);
    app.require_subcommand(1);
    const CLI::App& generate = add_generate(app, options);
    CLI::App& model = *app.add_subcommand("model", "Print the model that templates see, as JSON");
    add_scan_options(model, options);
    add(model, "-o,--output", "FILE", options.output, "Write it to a file");
    model.add_flag("--lock", options.print_lock, "Only what stored data depends on: a schema lock");
    const CLI::App& conform = add_conform(app, options);
    std::filesystem::path dumped;
    CLI::App& dump = *app.add_subcommand("dump", "Print a binary file's value as JSON");
    add(dump, "FILE", "", dumped, "A binary file of any type")->required();

    try {
        Result<Arguments> expanded = expand_arguments({argv + 1, argv + argc});
        if (!expanded) {
            throw CLI::ValidationError(expanded.error().cause());
        }
        Arguments& arguments = *expanded;
        if (arguments.size() > 1 && arguments[0] == scan::ask_libclang_command) {
            scan::print_libclang_facts({arguments.begin() + 2, arguments.end()});
            return 0;
        }
        check_command(arguments, app);
        if (const auto dashes = std::ranges::find(arguments, "--"); dashes != arguments.end()) {
            options.compiler_flags.assign(dashes + 1, arguments.end());
            arguments.erase(dashes, arguments.end());
        }
        std::ranges::reverse(arguments);
        app.parse(arguments);
        const bool scans = generate.parsed() || model.parsed();
        if (scans && options.headers.empty() && options.watched.empty() && options.target.empty()) {
            throw CLI::RequiredError("HEADER");
        }
    } catch (const CLI::ParseError& problem) {
        return app.exit(problem) == 0 ? 0 : wrong_usage;
    }

    model::Diagnostics diagnostics;
    if (generate.parsed()) {
        run_generate(options, diagnostics);
    } else if (conform.parsed()) {
        run_conform(options, diagnostics);
    } else if (dump.parsed()) {
        run_dump(dumped, diagnostics);
    } else {
        run_model(options, diagnostics);
    }
    std::cerr << diagnostics.text();
    return diagnostics.failed() ? input_is_at_fault : 0;
}

} // namespace
} // namespace reflgen::cli

int main(int argc, char** argv) {
#ifdef _WIN32
    // Else a lock that is printed would have other bytes than one that is saved.
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    try {
        return reflgen::cli::run(argc, argv);
    } catch (const std::exception& problem) {
        std::cerr << "reflgen: error: " << problem.what() << '\n';
        return reflgen::cli::input_is_at_fault;
    }
}
