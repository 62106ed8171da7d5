#include "cli/project.hpp"

#include "check/checker.hpp"
#include "cli/header_models.hpp"
#include "cli/installation.hpp"
#include "lock/lock.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <map>

namespace reflgen::cli {
namespace {

namespace fs = std::filesystem;

/// Unique in a program, unless two of its libraries reflect the same types from the same path.
std::string header_id(const model::Header& header) {
    std::string text = header.path;
    for (const model::Enum& type : header.enums) {
        text += '\n' + type.id;
    }
    for (const model::Class& type : header.classes) {
        text += '\n' + type.id;
    }
    return fmt::format("reflgen_header_{:016x}", model::stable_hash(text));
}

class Loader {
public:
    Loader(const Options& options, model::Diagnostics& diagnostics)
        : m_options(options), m_diagnostics(diagnostics) {}

    Project load() {
        read_settings();
        if (std::error_code failure; !m_options.state.empty() &&
                                     !fs::create_directories(m_options.state, failure) && failure) {
            m_diagnostics.error({m_options.state.string()},
                                "cannot make the folder for --state: " + failure.message());
        }
        for (const std::string& header : m_options.headers) {
            add_header(header, false);
        }
        for (const std::string& header : m_options.watched) {
            add_header(header, true);
            m_project.inputs.insert(header);
        }
        const scan::Toolchain toolchain = find_toolchain();
        if (m_diagnostics.failed()) {
            return {};
        }

        model::Model& model = m_project.model;
        model.target = m_options.target;
        model.export_macro = m_options.export_macro;
        model.includes = m_settings.includes;
        FoundModels found =
            find_models({m_headers, toolchain, m_settings, m_options}, m_diagnostics);
        m_project.included = std::move(found.included);
        std::vector<std::string> files;
        std::vector<model::HeaderSchema> schemas;
        for (std::size_t index = 0; index < m_headers.size(); ++index) {
            const std::string& file = m_headers[index].file;
            if (std::optional<Checked>& checked = found.models[index]) {
                place(model.headers.emplace_back(std::move(checked->first)), file, toolchain);
                schemas.push_back(std::move(checked->second));
                files.push_back(file);
                m_project.included_by_header.push_back(std::move(found.included_by_header[index]));
            } else {
                m_project.plain_stems.push_back(output_stem(relative_path(file, m_options.root)));
            }
        }
        if (files.empty() && !m_headers.empty() && !m_diagnostics.failed()) {
            m_diagnostics.warning({}, "none of the target's headers holds an annotation; list the "
                                      "headers among its sources, or name them with HEADERS");
        }
        check::check_target(model, files, m_settings, m_diagnostics);
        m_project.schema = lock::merge(schemas);
        return std::move(m_project);
    }

private:
    void read_settings() {
        const fs::path usual = (m_options.root / "reflgen.yaml").lexically_normal();
        const fs::path file =
            m_options.config.empty() && fs::exists(usual) ? usual : m_options.config;
        if (!file.empty()) {
            m_settings = read_config(file, m_diagnostics);
            m_project.inputs.insert(file.string());
        }
    }

    void add_header(const std::string& file, bool is_watched) {
        if (!fs::is_regular_file(file)) {
            m_diagnostics.error({file}, fs::is_directory(file)
                                            ? "this is a folder; name its headers"
                                            : "no such file");
            return;
        }
        if (file.find_first_of("\"\r\n") != std::string::npos) {
            m_diagnostics.error({file}, "#include cannot name a path with a quote or a line break");
            return;
        }
        if (m_real_files.insert(fs::canonical(file)).second) {
            m_headers.push_back({file, is_watched});
        }
    }

    scan::Toolchain find_toolchain() {
        const fs::path& build_folder = m_options.build_folder;
        if (!build_folder.empty() && !m_headers.empty()) {
            // With this ending, Clang looks for the nearest source in C++, and not in C.
            const fs::path beside = fs::path(m_headers.front().file).replace_extension(".cpp");
            m_flags.add_from_database(build_folder,
                                      m_options.flags_of.empty() ? beside : m_options.flags_of,
                                      m_diagnostics);
            m_project.inputs.insert((build_folder / "compile_commands.json").string());
        } else if (const char* usual = std::getenv("CXX")) {
            m_flags.compiler = scan::native_words(usual);
        }
        if (const std::optional<std::string>& chosen = m_options.compiler) {
            m_flags.compiler =
                fs::is_regular_file(*chosen) ? scan::Words{*chosen} : scan::native_words(*chosen);
        }
        m_flags.add(m_options.compiler_flags, fs::current_path(), m_diagnostics);

        scan::Flags scan_flags;
        scan::Words words = own_include_flags();
        words.insert(words.end(), {"-D__REFLECTION_PARSER__", "-iquote", m_options.root.string()});
        words.insert(words.end(), m_settings.flags.begin(), m_settings.flags.end());
        for (const std::string& header : m_settings.includes) {
            words.insert(words.end(), {"-include", header});
        }
        scan_flags.add(words, fs::current_path(), m_diagnostics);
        for (const scan::Flags* flags : {&m_flags, &scan_flags}) {
            m_project.inputs.insert(flags->response_files.begin(), flags->response_files.end());
        }
        scan::Toolchain toolchain = scan::find_toolchain(m_flags, scan_flags, m_diagnostics);
        toolchain.is_for_lock = m_options.print_lock || !m_options.lock.empty();
        m_settings.has_rtti = toolchain.has_rtti();
        std::ranges::copy(m_settings.tolerate_errors_in, std::back_inserter(toolchain.tolerated));
        return toolchain;
    }

    void place(model::Header& header, const std::string& file, const scan::Toolchain& toolchain) {
        header.path = relative_path(file, m_options.root);
        header.stem = output_stem(header.path);
        header.include =
            include_spelling(file, m_options.root, m_flags.include_folders, toolchain.search);
        header.id = header_id(header);
        if (const auto [first, is_new] = m_by_stem.try_emplace(header.stem, file); !is_new) {
            m_diagnostics.error({file},
                                fmt::format("it and {} would both become {}.gen.cpp; rename one",
                                            first->second, header.stem));
        }
    }

    const Options& m_options;
    model::Diagnostics& m_diagnostics;
    model::Settings m_settings;
    scan::Flags m_flags;
    std::vector<ListedHeader> m_headers;
    std::set<fs::path> m_real_files;
    std::map<std::string, std::string> m_by_stem;
    Project m_project;
};

} // namespace

Project load_project(const Options& options, model::Diagnostics& diagnostics) {
    return Loader(options, diagnostics).load();
}

} // namespace reflgen::cli
