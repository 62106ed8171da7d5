#include "cli/commands.hpp"

#include "cli/depfile.hpp"
#include "cli/lock_commands.hpp"
#include "cli/project.hpp"
#include "emit/output_folder.hpp"
#include "model/model_traits.hpp"

#include <reflgen/json.hpp>

#include <fstream>
#include <iostream>

namespace reflgen::cli {
namespace {

/// Tells the build system what this run read, and that it is done.
void write_build_state(const Options& options, std::set<std::string> inputs,
                       const emit::Outputs& outputs, model::Diagnostics& diagnostics) {
    if (options.depend_on_outputs) {
        for (const auto& output : outputs) {
            inputs.insert((options.output / output.first).string());
        }
    }
    const std::filesystem::path stamp = options.state / "stamp";
    if (!(std::ofstream(options.state / "inputs.d", std::ios::binary)
          << depfile_text(stamp, inputs))
             .flush() ||
        !(std::ofstream(stamp) << '\n').flush()) {
        diagnostics.error({options.state.string()}, "cannot write to this folder");
    }
}

} // namespace

void run_generate(const Options& options, model::Diagnostics& diagnostics) {
    Project project = load_project(options, diagnostics);
    if (!options.lock.empty() && !diagnostics.failed()) {
        enforce_lock(project.schema, options, diagnostics);
        project.inputs.insert(options.lock.string());
    }
    const emit::TemplateSet templates = emit::load_templates(options.templates, diagnostics);
    const emit::Outputs outputs =
        emit::render(diagnostics.failed() ? model::Model{} : project.model, templates, diagnostics);
    if (diagnostics.failed()) {
        return;
    }
    if (!options.check) {
        emit::write_outputs(outputs, options.output, options.prune, diagnostics);
    } else if (const std::string diff = emit::diff_outputs(outputs, options.output, options.prune);
               !diff.empty()) {
        std::cout << diff << std::flush;
        diagnostics.error({options.output.string()}, "the generated code here is out of date");
    }
    if (!options.state.empty() && !diagnostics.failed()) {
        write_build_state(options, std::move(project.inputs), outputs, diagnostics);
    }
}

void run_model(const Options& options, model::Diagnostics& diagnostics) {
    const Project project = load_project(options, diagnostics);
    if (diagnostics.failed()) {
        return;
    }
    if (options.print_lock) {
        print_lock(project.schema, options, diagnostics);
        return;
    }
    const WriteOptions layout{.indent = 2, .replace_invalid_utf8 = true};
    if (options.output.empty()) {
        if (!(std::cout << *json::write(project.model, layout)).flush()) {
            diagnostics.error({}, "cannot write the model");
        }
    } else if (const Result<void> saved = json::save(options.output, project.model, layout);
               !saved) {
        diagnostics.error({options.output.string()}, saved.error().cause());
    }
}

} // namespace reflgen::cli
