#include "cli/commands.hpp"
#include "cli/dump.hpp"
#include "cli/lock_commands.hpp"
#include "model/text.hpp"

#include <reflgen/version.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <utility>

namespace reflgen::cli {
namespace {

constexpr int input_is_at_fault = 1;
constexpr int wrong_usage = 2;

using Arguments = std::vector<std::string>;

/// Splits as a shell would. CLI11's splitter takes quotes only around a whole word.
void add_shell_words(std::string_view text, Arguments& arguments) {
    char quote = '\0';
    std::string word;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at == text.size() || (quote == '\0' && text[at] == ' ')) {
            if (!word.empty()) {
                arguments.push_back(std::exchange(word, {}));
            }
        } else if (text[at] == quote || (quote == '\0' && (text[at] == '"' || text[at] == '\''))) {
            quote = quote == '\0' ? text[at] : '\0';
        } else {
            at += text[at] == '\\' && quote != '\'' && at + 1 < text.size() ? 1U : 0U;
            word += text[at];
        }
    }
}

/// `@FILE` stands for the file's lines. `SHELL:a b` is CMake's way to give two flags as one.
void add_argument(const std::string& argument, Arguments& arguments, bool may_name_a_file) {
    constexpr std::string_view shell = "SHELL:";
    if (argument.starts_with(shell)) {
        add_shell_words(std::string_view(argument).substr(shell.size()), arguments);
    } else if (!may_name_a_file || !argument.starts_with('@')) {
        arguments.push_back(argument);
    } else if (std::ifstream file{argument.substr(1)}) {
        for (std::string line; std::getline(file, line);) {
            line.resize(line.size() - (line.ends_with('\r') ? 1 : 0));
            if (!line.empty()) {
                add_argument(line, arguments, false);
            }
        }
    } else {
        throw CLI::FileError::Missing(argument.substr(1));
    }
}

std::string check_identifier(const std::string& text) {
    return model::is_identifier(text) ? "" : "it must be a C++ identifier";
}

void add_scan_options(CLI::App& command, Options& options) {
    command.add_option("HEADER", options.headers, "Annotated headers")->type_name("");
    command.add_option("--config", options.config, "Settings [ROOT/reflgen.yaml, if it exists]")
        ->type_name("FILE");
    command
        .add_option("-p", options.build_folder, "Take flags from BUILD_DIR/compile_commands.json")
        ->type_name("BUILD_DIR");
    command.add_option("--root", options.root, "The folder that paths are relative to [.]")
        ->type_name("DIR");
    command
        .add_option("--state", options.state,
                    "Keep a cache here; generate adds a depfile and a stamp")
        ->type_name("DIR");
    // Between reflgen_add and this program only, so it is not in the help.
    command.add_option("--watch", options.watched)->allow_extra_args(false)->group("");
    command.footer("Compiler flags follow '--'. @FILE stands for the lines of FILE.");
}

CLI::App& add_generate(CLI::App& app, Options& options) {
    CLI::App& command =
        *app.add_subcommand("generate", "Write x.gen.hpp and x.gen.cpp for each x.h");
    add_scan_options(command, options);
    command.add_option("-o,--output", options.output, "The output folder")
        ->type_name("DIR")
        ->required();
    command.add_flag("--check", options.check,
                     "Write nothing; print a diff and fail if there is one");
    command.add_flag("--prune", options.prune,
                     "Remove generated files that are no outputs any more");
    command.add_option("--templates", options.templates, "Templates that replace or join ours")
        ->type_name("DIR");
    command
        .add_option("--target", options.target, "Also write NAME.reflgen.cpp, for a static library")
        ->type_name("NAME")
        ->check(check_identifier);
    command
        .add_option("--export-macro", options.export_macro,
                    "Exports the types from a shared library")
        ->type_name("MACRO")
        ->check(check_identifier);
    command
        .add_option("--schema-lock", options.lock,
                    "Fail if data saved under this lock would not load")
        ->type_name("FILE");
    // Between reflgen_add and this program only, so they are not in the help.
    command.add_option("--lock-target", options.lock_target)->group("");
    command.add_flag("--depend-on-outputs", options.depend_on_outputs)->group("");
    return command;
}

CLI::App& add_conform(CLI::App& app, Options& options) {
    CLI::App& command = *app.add_subcommand(
        "conform", "Check that data saved under one lock loads, whole, under another");
    command.add_option("OLD_LOCK", options.lock, "The lock that the data was saved under")
        ->type_name("")
        ->required();
    command.add_option("NEW_LOCK", options.new_lock, "The lock of the types that load it")
        ->type_name("")
        ->required();
    return command;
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
    model.add_option("-o,--output", options.output, "Write it to a file")->type_name("FILE");
    model.add_flag("--lock", options.print_lock, "Only what stored data depends on: a schema lock");
    const CLI::App& conform = add_conform(app, options);
    std::filesystem::path dumped;
    CLI::App& dump = *app.add_subcommand("dump", "Print a binary file's value as JSON");
    dump.add_option("FILE", dumped, "A binary file of any type")->type_name("")->required();

    try {
        Arguments arguments;
        for (int index = 1; index < argc; ++index) {
            add_argument(argv[index], arguments, true);
        }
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
    try {
        return reflgen::cli::run(argc, argv);
    } catch (const std::exception& problem) {
        std::cerr << "reflgen: error: " << problem.what() << '\n';
        return reflgen::cli::input_is_at_fault;
    }
}
