// The command line.
#include "base/files.hpp"
#include "base/messages.hpp"
#include "commands/commands.hpp"
#include "files/report.hpp"
#include "guarded.hpp"
#include "reflect/type_info.hpp"
#include "schema/schema.hpp"

#include <reflgen/json.hpp>
#include <reflgen/object.hpp>
#include <reflgen/registry.hpp>
#include <reflgen/tool.hpp>
#include <reflgen/version.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

namespace reflgen {
namespace tool {
namespace {

namespace fs = std::filesystem;

constexpr int input_is_at_fault = 1;
constexpr int wrong_usage = 2;

/// Why find_type found nothing.
std::string no_such_type(const std::string& name) {
    std::vector<std::string_view> all;
    std::vector<std::string_view> ending_so;
    std::vector<std::string_view> unscoped;
    for (const Type* type : Registry::global().types()) {
        const std::string_view full = type->name();
        all.push_back(full);
        unscoped.push_back(full.substr(full.rfind(':', full.find('<')) + 1));
        if (full.ends_with("::" + name)) {
            ending_so.push_back(full);
        }
    }
    if (all.empty()) {
        return "this program has no types; call reflgen_add for the libraries that "
               "reflgen_add_tool names";
    }
    if (ending_so.size() > 1) {
        return detail::in_quotes(name) + " could be " + detail::choices(ending_so) +
               "; write it in full";
    }
    const bool has_scope = name.find("::") != std::string::npos;
    const std::string hint = detail::suggestion(name, has_scope ? all : unscoped);
    return "unknown type " + detail::in_quotes(name) +
           (hint.empty() ? "; expected " + detail::choices(all) : hint);
}

/// What is wrong with convert's arguments, or nothing.
std::string_view misuse_of_convert(const Options& options) {
    std::error_code absent;
    const bool output_is_folder = fs::is_directory(options.output, absent);
    if (options.output.empty()) {
        return "OUT is empty";
    }
    if (options.extension.find_first_of("/\\") != std::string::npos) {
        return "--to takes an extension, such as json or bin";
    }
    if (fs::is_directory(options.input, absent)) {
        return !output_is_folder && fs::exists(options.output, absent)
                   ? "IN is a folder, so OUT must be one too"
                   : "";
    }
    if (!fs::exists(options.input, absent)) {
        return ""; // Reading it says so.
    }
    if (output_is_folder || !options.output.has_filename()) {
        return "IN is a file, so OUT must be one too";
    }
    return options.extension.empty() && options.globs.empty()
               ? ""
               : "--to and --match are for a folder; a file's format is chosen by OUT's extension";
}

bool write_schema(const Job& job, const std::string& program) {
    const Value schema = json_schema(job.type, job.context);
    const WriteOptions layout{.indent = 2, .replace_invalid_utf8 = true};
    if (const fs::path& file = job.options.output; !file.empty()) {
        const Result<void> saved = json::save(file, schema, layout);
        if (!saved) {
            report(Severity::Error, file, saved.error());
        }
        return static_cast<bool>(saved);
    }
    const Result<std::string> text = json::write(schema, layout);
    if (!text || !(std::cout << *text).flush()) {
        report_error(program, text ? "cannot write the schema" : text.error().message());
        return false;
    }
    return true;
}

CLI::App& add_command(CLI::App& app, const char* name, const char* help, Options& options) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.add_option("--type", options.type, "The type's name; a unique short one will do")
        ->type_name("T")
        ->required();
    return command;
}

void add_match(CLI::App& command, Options& options) {
    command
        .add_option("--match", options.globs,
                    "In a folder, take only such files, as in '*.level.json'; may be repeated")
        ->type_name("GLOB")
        ->allow_extra_args(false);
}

void add_commands(CLI::App& app, Options& options) {
    CLI::App& convert =
        add_command(app, "convert", "Convert a file or a folder to another format", options);
    convert.add_option("IN", options.input, "A file of any format, or a folder")
        ->type_name("")
        ->required();
    convert
        .add_option("OUT", options.output,
                    "In the format of its extension, or else binary; or a folder")
        ->type_name("")
        ->required();
    convert
        .add_option("--to", options.extension,
                    "For a folder: the outputs' extension [json for binary, else bin]")
        ->type_name("EXT");
    add_match(convert, options);
    convert.add_flag("--strict", options.strict, "Convert no file that draws a warning");

    CLI::App& validate =
        add_command(app, "validate", "Check that files load with no warning", options);
    validate.add_option("FILE", options.files, "Files of any format, or folders")
        ->type_name("")
        ->required();
    add_match(validate, options);

    CLI::App& diff = add_command(app, "diff", "Print what changed, by field and Key", options);
    diff.add_option("A", options.input, "The earlier file")->type_name("")->required();
    diff.add_option("B", options.output, "The later one, of any format")->type_name("")->required();

    CLI::App& merge =
        add_command(app, "merge", "Merge two edits of a file, as git's merge driver", options);
    merge.add_option("BASE", options.base, "What both began with")->type_name("")->required();
    merge.add_option("OURS", options.output, "It gets the result, and stands where they conflict")
        ->type_name("")
        ->required();
    merge.add_option("THEIRS", options.input, "The other edit")->type_name("")->required();
    merge
        .add_option("--name", options.name, "The file's real name, for its format and for messages")
        ->type_name("FILE");

    add_command(app, "schema", "Print the JSON Schema of a type's files", options)
        .add_option("-o,--output", options.output, "Write it to a file")
        ->type_name("FILE");
    app.add_subcommand("types", "List the names that --type takes");
}

/// What is wrong with the first argument, or nothing. CLI11 would not name it.
std::string misspelt_command(const CLI::App& app, std::string_view word) {
    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands({})) {
        names.emplace_back(command->get_name());
    }
    if (word.starts_with('-') || std::ranges::find(names, word) != names.end()) {
        return {};
    }
    return "unknown command " + detail::in_quotes(word) + "; expected " + detail::choices(names);
}

int run(const std::string& program, const std::string& command, const Options& options,
        const Context& context) {
    if (command == "types") {
        for (const Type* type : Registry::global().types()) {
            std::cout << type->name() << '\n';
        }
        return 0;
    }
    const Type* type = find_type(options.type);
    if (type == nullptr) {
        report_error(program, no_such_type(options.type));
        return wrong_usage;
    }
    const Job job{options, *type, context};
    if (command == "schema") {
        return write_schema(job, program) ? 0 : input_is_at_fault;
    }
    if (const Result<Object> made = guarded([&] { return type->create(); });
        !made && detail::info_of(*type).constructor == nullptr) {
        report(Severity::Error, program, made.error());
        return wrong_usage;
    }
    if (command == "diff" || command == "merge") {
        const bool is_clean = command == "diff" ? print_changes(job) : merge_files(job);
        return is_clean ? 0 : input_is_at_fault;
    }
    if (command == "validate") {
        return validate(job) ? 0 : input_is_at_fault;
    }
    if (const std::string_view misuse = misuse_of_convert(options); !misuse.empty()) {
        report_error(program, std::string(misuse));
        return wrong_usage;
    }
    std::error_code absent;
    const bool is_done =
        fs::is_directory(options.input, absent) ? convert_folder(job) : convert_file(job);
    return is_done ? 0 : input_is_at_fault;
}

} // namespace
} // namespace tool

int run_tool(int argc, const char* const* argv, const Context& context) {
    const std::string program = detail::path_text(std::filesystem::path(argv[0]).filename());
    tool::Options options;
    CLI::App app("Converts, checks and describes data files", program);
    app.require_subcommand(1);
    app.set_version_flag("--version", "reflgen " REFLGEN_VERSION);
    tool::add_commands(app, options);
    if (const std::string misspelt = argc > 1 ? tool::misspelt_command(app, argv[1]) : "";
        !misspelt.empty()) {
        tool::report_error(program, misspelt);
        return tool::wrong_usage;
    }
    try {
        app.parse(argc, argv);
        return tool::run(program, app.get_subcommands().front()->get_name(), options, context);
    } catch (const CLI::ParseError& problem) {
        return app.exit(problem) == 0 ? 0 : tool::wrong_usage;
    } catch (const std::exception& problem) {
        tool::report_error(program, problem.what());
        return tool::input_is_at_fault;
    }
}

} // namespace reflgen
