#include "cli/commands.hpp"

#include "base/files.hpp"
#include "cli/file_status.hpp"
#include "scan/process.hpp"

#include <algorithm>
#include <fstream>
#include <map>

namespace reflgen::cli {
namespace {

namespace fs = std::filesystem;

/// The same moment as start_of_run.
const fs::file_time_type files_start = fs::file_time_type::clock::now();

std::string escaped_for_make(std::string_view path) {
    std::string text;
    for (const char byte : path) {
        // But for a drive's colon.
        if (byte == ' ' || byte == '#' || byte == '$' || (byte == ':' && text.size() > 1)) {
            text += byte == '$' ? '$' : '\\';
        }
        text += byte;
    }
    return text;
}

fs::path whole_path(const std::string& file) {
    // Build tools fold ".." away, which is wrong after a link.
    const bool climbs = file.find("..") != std::string::npos;
    return climbs ? fs::weakly_canonical(fs::absolute(file)) : fs::absolute(file);
}

std::string for_depfile(const std::string& file) {
    return escaped_for_make(whole_path(file).generic_string());
}

/// A rule for each output. Paths in the working folder are relative, as a Makefile has them.
class MakeRules {
public:
    void add(const fs::path& output, const std::set<std::string>& inputs) {
        m_text += escaped_for_make(output.generic_string()) + ':';
        fs::file_time_type newest = fs::file_time_type::min();
        for (const std::string& file : inputs) {
            const Input& input = find(file);
            m_text += " \\\n  " + input.spelling;
            newest = std::max(newest, input.time);
        }
        m_text += '\n';
        if (const auto time = fs::last_write_time(output); time < newest || time > files_start) {
            m_stale.push_back(output);
        }
        m_outputs.push_back(output);
    }

    /// If none was stale, Make ran us for an input that only it knows.
    void bring_up_to_date() const {
        for (const fs::path& output : m_stale.empty() ? m_outputs : m_stale) {
            // No later, or it would be newer than an edit that this run may have missed.
            fs::last_write_time(output, files_start);
        }
    }

    /// With an empty rule for each input, so that Make goes on when one is deleted.
    [[nodiscard]] std::string text() const {
        std::string text = m_text;
        for (const auto& [file, input] : m_inputs) {
            text += input.spelling + ":\n";
        }
        return text;
    }

private:
    struct Input {
        std::string spelling;
        fs::file_time_type time;
    };

    const Input& find(const std::string& file) {
        const auto [entry, is_new] = m_inputs.try_emplace(file);
        if (std::error_code is_gone; is_new) {
            entry->second = {escaped_for_make(source::from_working_folder(whole_path(file))),
                             fs::last_write_time(file, is_gone)};
        }
        return entry->second;
    }

    std::string m_text;
    std::map<std::string, Input> m_inputs;
    std::vector<fs::path> m_outputs;
    /// Those that were just written, too.
    std::vector<fs::path> m_stale;
};

} // namespace

void write_build_state(const fs::path& folder, const std::set<std::string>& inputs,
                       const std::set<std::string>& outputs, model::Diagnostics& diagnostics) {
    const fs::path stamp = folder / "stamp";
    std::ofstream depfile(folder / "inputs.d", std::ios::binary);
    depfile << for_depfile(stamp.string()) << ':';
    for (const auto* files : {&inputs, &outputs}) {
        for (const std::string& file : *files) {
            depfile << " \\\n  " << for_depfile(file);
        }
    }
    if (!(depfile << '\n').flush() || !(std::ofstream(stamp) << '\n').flush()) {
        diagnostics.error({folder.string()}, "cannot write to this folder");
    } else if (std::ranges::any_of(inputs, [](const std::string& file) {
                   return status_of(file).changed > start_of_run;
               })) {
        // The stamp would be newer than an edit that this run may have missed.
        fs::last_write_time(stamp, files_start);
    }
}

void write_depfile(const Project& project, const emit::Outputs& outputs, const Options& options,
                   model::Diagnostics& diagnostics) {
    const std::string generator = scan::own_executable().string();
    MakeRules rules;
    for (const auto& [path, output] : outputs) {
        std::set<std::string> inputs = project.inputs;
        inputs.insert(generator);
        if (output.header) {
            const std::vector<std::string>& own = project.included_by_header[*output.header];
            inputs.insert(own.begin(), own.end());
        } else {
            inputs.insert(project.included.begin(), project.included.end());
        }
        rules.add(options.output / path, inputs);
    }
    rules.bring_up_to_date();
    std::error_code reported_below;
    fs::create_directories(options.depfile.parent_path(), reported_below);
    if (const Result<void> saved = detail::replace_file(options.depfile, rules.text()); !saved) {
        diagnostics.error({options.depfile.string()}, saved.error().cause());
    }
}

} // namespace reflgen::cli
