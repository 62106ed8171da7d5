#include "cli/project.hpp"

#include "check/checker.hpp"
#include "check/stored_types.hpp"
#include "cli/config_file.hpp"
#include "cli/forced_headers.hpp"
#include "cli/header_paths.hpp"
#include "cli/installation.hpp"
#include "cli/scan_cache.hpp"
#include "lock/merge.hpp"
#include "model/text.hpp"
#include "scan/scanner.hpp"

#include <fmt/format.h>

#include <map>

namespace reflgen::cli {
namespace {

namespace fs = std::filesystem;

/// All that a header's model depends on, beside the files that it includes.
std::string cache_key(const scan::Request& request, const model::Settings& settings) {
    std::string text = fmt::format("{}\n{}\n{}", scan::clang_version(),
                                   fs::last_write_time(own_executable()).time_since_epoch().count(),
                                   fs::current_path().string());
    for (const auto* list :
         {&request.flags.arguments, &request.flags.forced_includes, &settings.strip_prefixes,
          &settings.strip_namespaces, &settings.words, &settings.includes, &settings.flags,
          &settings.ignore_bases, &settings.tolerate_errors_in}) {
        text += fmt::format("\n\n{}", fmt::join(*list, "\n"));
    }
    return fmt::format("{:016x}", model::stable_hash(text));
}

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
        for (const std::string& header : m_options.headers) {
            add_header(header, false);
        }
        for (const std::string& header : m_options.watched) {
            m_project.inputs.insert(header);
            if (looks_annotated(header)) {
                add_header(header, true);
            }
        }
        gather_flags();
        if (m_diagnostics.failed()) {
            return {};
        }

        model::Model& model = m_project.model;
        model.target = m_options.target;
        model.export_macro = m_options.export_macro;
        for (const std::string& header : m_settings.includes) {
            model.includes.push_back(header.starts_with('<') ? header : '"' + header + '"');
        }
        model.headers.resize(m_files.size());
        m_schemas.resize(m_files.size());
        scan_what_changed();
        for (std::size_t index = 0; index < m_files.size(); ++index) {
            place(model.headers[index], index);
        }
        check::check_target(model, m_files, m_diagnostics);
        m_project.schema = lock::merge(m_schemas);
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

    void add_header(const std::string& file, bool is_late) {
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
        if (!m_real_files.insert(fs::canonical(file)).second) {
            return;
        }
        const std::string stem = output_stem(relative_path(file, m_options.root));
        if (const auto [first, is_new] = m_by_stem.try_emplace(stem, file); !is_new) {
            m_diagnostics.error({file},
                                fmt::format("it and {} would both become {}.gen.cpp; rename one",
                                            first->second, stem));
        }
        m_files.push_back(file);
        m_is_late.push_back(is_late);
    }

    void gather_flags() {
        if (!m_options.build_folder.empty() && !m_files.empty()) {
            m_request.flags.add_from_database(m_options.build_folder, m_files.front(),
                                              m_diagnostics);
        }
        m_request.flags.add(m_options.compiler_flags, fs::current_path());
        m_request.flags.add({"-iquote", m_options.root.string()}, fs::current_path());
        for (const std::string& flag : m_request.flags.arguments) {
            m_settings.has_rtti = flag == "-frtti" || (m_settings.has_rtti && flag != "-fno-rtti");
        }
        m_request.flags.add(own_include_flags(), {});
    }

    [[nodiscard]] bool wants_schema() const {
        return m_options.print_lock || !m_options.lock.empty();
    }

    void scan_what_changed() {
        const bool has_state = !m_options.state.empty();
        ScanCache cache(has_state ? m_options.state / "models.json" : fs::path(),
                        cache_key(m_request, m_settings) + (wants_schema() ? " with schemas" : ""));
        std::vector<model::Header>& headers = m_project.model.headers;
        std::vector<std::size_t> stale;
        for (std::size_t index = 0; index < m_files.size(); ++index) {
            if (const ScanCache::Entry* cached = cache.reuse(m_files[index])) {
                headers[index] = cached->model;
                m_schemas[index] = cached->schema;
            } else {
                stale.push_back(index);
                m_request.headers.push_back(m_files[index]);
            }
        }
        if (has_state) {
            m_request.precompiled = precompiled_forced_headers(m_request, m_settings, m_real_files,
                                                               m_options.state, cache);
        }
        for (const model::Scan& scan : scan::scan_headers(m_request, m_settings, m_diagnostics)) {
            for (const model::ScannedHeader& scanned : scan.headers) {
                const std::size_t index = stale[scanned.index];
                headers[index] = check::check_header(scanned, m_settings, m_diagnostics);
                if (wants_schema() && !m_diagnostics.failed()) {
                    m_schemas[index] =
                        check::describe_stored_types(scanned, m_settings, m_diagnostics);
                }
                if (has_state) {
                    cache.add(m_files[index], headers[index], m_schemas[index], scanned.visible);
                }
            }
        }
        if (has_state && !m_diagnostics.failed()) {
            fs::create_directories(m_options.state);
            cache.save();
            for (const ScanCache::File& file : cache.files()) {
                m_project.inputs.insert(file.path);
            }
        }
    }

    void place(model::Header& header, std::size_t index) const {
        header.path = relative_path(m_files[index], m_options.root);
        header.stem = output_stem(header.path);
        header.include = include_spelling(m_files[index], m_options.root, m_request.flags);
        header.id = header_id(header);
        header.is_late = m_is_late[index];
    }

    const Options& m_options;
    model::Diagnostics& m_diagnostics;
    model::Settings m_settings;
    scan::Request m_request;
    std::vector<std::string> m_files;
    std::vector<model::HeaderSchema> m_schemas;
    std::vector<bool> m_is_late;
    std::set<fs::path> m_real_files;
    std::map<std::string, std::string> m_by_stem;
    Project m_project;
};

} // namespace

Project load_project(const Options& options, model::Diagnostics& diagnostics) {
    return Loader(options, diagnostics).load();
}

} // namespace reflgen::cli
