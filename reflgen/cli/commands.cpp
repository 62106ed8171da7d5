#include "cli/commands.hpp"

#include "base/files.hpp"
#include "cli/cache.hpp"
#include "cli/installation.hpp"
#include "cli/project.hpp"
#include "emit/output_folder.hpp"
#include "lock/lock.hpp"
#include "model/digest.hpp"
#include "model/model_traits.hpp"

#include <reflgen/json.hpp>

#include <iostream>

namespace reflgen::cli {

void run_generate(const Options& options, model::Diagnostics& diagnostics) {
    Project project = load_project(options, diagnostics);
    if (!options.lock.empty() && !diagnostics.failed()) {
        enforce_lock(project.schema, options, diagnostics);
        project.inputs.insert(options.lock.string());
    }
    const emit::TemplateSet templates = emit::load_templates(options.templates, diagnostics);
    for (const auto& [name, source] : templates) {
        if (!source.is_built_in) {
            project.inputs.insert(source.file);
        }
    }
    if (diagnostics.failed()) {
        project.model = {};
    }
    Cache cache(options.state.empty() ? "" : options.state / "outputs.bin", own_version());
    const auto is_current = [&](const std::string& path, std::uint64_t recipe) {
        const Cache::Entry* entry = cache.find((options.output / path).string());
        return entry != nullptr && entry->result == std::to_string(recipe);
    };
    emit::Outputs outputs = emit::render(project.model, templates, is_current, diagnostics);
    if (diagnostics.failed()) {
        return;
    }
    if (options.placeholders) {
        emit::add_placeholders(project.plain_stems, templates, outputs);
    }
    if (!options.check) {
        emit::write_outputs(outputs, options.output, options.prune, diagnostics);
    } else if (const std::string diff = emit::diff_outputs(outputs, options.output, options.prune);
               !diff.empty()) {
        std::cout << diff << std::flush;
        diagnostics.error({options.output.string()}, "the generated code here is out of date");
    }
    if (options.check || diagnostics.failed()) {
        return;
    }
    if (!options.depfile.empty()) {
        write_depfile(project, outputs, options, diagnostics);
    }
    if (options.state.empty()) {
        return;
    }
    std::set<std::string> watched_outputs;
    for (const auto& [path, output] : outputs) {
        const model::SourceFile file{(options.output / path).string(),
                                     model::digest_of(output.text.value_or(""))};
        if (output.text) {
            cache.add(file.path, std::to_string(output.recipe), {&file});
        }
        if (options.depend_on_outputs) {
            watched_outputs.insert(file.path);
        }
    }
    cache.save();
    project.inputs.merge(project.included);
    write_build_state(options.state, project.inputs, watched_outputs, diagnostics);
}

void run_model(const Options& options, model::Diagnostics& diagnostics) {
    const Project project = load_project(options, diagnostics);
    if (diagnostics.failed()) {
        return;
    }
    // That key would name members that the classes do not have.
    const auto is_shown = [](const Field& field) { return field.name() != "member_check"; };
    const WriteOptions layout{.indent = 2, .replace_invalid_utf8 = true, .filter = is_shown};
    const std::string text =
        options.print_lock ? lock::lock_text(project.schema) : *json::write(project.model, layout);
    const std::filesystem::path& file = options.output;
    if (file.empty()) {
        if (!(std::cout << text).flush()) {
            diagnostics.error({}, "cannot write to standard output");
        }
        return;
    }
    // A lock is an input of the build, which a new time would start again.
    if (options.print_lock && std::filesystem::is_regular_file(file)) {
        if (const auto old = detail::read_file(file, default_max_bytes); old && *old == text) {
            return;
        }
    }
    std::error_code reported_below;
    std::filesystem::create_directories(file.parent_path(), reported_below);
    if (const Result<void> saved = detail::replace_file(file, text); !saved) {
        diagnostics.error({file.string()}, saved.error().cause());
    }
}

} // namespace reflgen::cli
