#include "cli/header_models.hpp"

#include "check/checker.hpp"
#include "cli/cache.hpp"
#include "cli/file_status.hpp"
#include "cli/installation.hpp"
#include "lock/schema_traits.hpp"
#include "model/digest.hpp"
#include "model/model_traits.hpp"
#include "scan/outline.hpp"
#include "scan/preambles.hpp"
#include "scan/scanner.hpp"
#include "scan/temporary_file.hpp"
#include "source/annotated.hpp"

#include <reflgen/binary.hpp>

#include <fmt/format.h>

#include <atomic>
#include <future>
#include <thread>

namespace reflgen::cli {
namespace {

namespace fs = std::filesystem;
using Records = std::vector<const model::SourceFile*>;

/// Each holds a whole unit in memory.
constexpr unsigned most_threads = 8;
/// An error in a common include fails every header, and each is then slow to scan.
constexpr int most_broken_headers = 20;

/// The names of the files that flags include, or make __has_include look for.
std::set<std::string> names_in_flags(const scan::Toolchain& toolchain) {
    std::set<std::string> names;
    for (const std::string_view line : source::tokens_of(toolchain.forced_includes)) {
        names.emplace(source::Directive(line).header_name(0).substr(1));
    }
    for (const std::string& argument : toolchain.arguments) {
        names.merge(source::names_looked_for("#define " + argument));
    }
    return names;
}

/// Its key is all that a header's model depends on, beside the files that it includes.
Cache open_cache(const ModelRequest& request) {
    const model::Settings& settings = request.settings;
    const scan::Toolchain& toolchain = request.toolchain;
    model::Digest key;
    key.add(scan::clang_version()).add(own_version()).add(fs::current_path().string());
    key.add(toolchain.is_for_lock).add(toolchain.forced_includes);
    key.add_each(toolchain.arguments).add_each(toolchain.renamed_macros);
    key.add_each(settings.strip_prefixes).add_each(settings.strip_namespaces);
    key.add_each(settings.words).add_each(settings.ignore_bases).add_each(toolchain.tolerated);
    key.add(settings.naming);
    for (const model::ForeignWords& entry : settings.reflect) {
        key.add(entry.pattern).add(entry.member).add(entry.words.size());
        for (const model::Word& word : entry.words) {
            key.add(word.name)
                .add(word.value.has_value())
                .add(word.value.value_or(""))
                .add(word.is_quoted);
        }
    }
    const Options& options = request.options;
    return {options.state.empty() ? "" : options.state / "scans.bin", key.value(), toolchain.search,
            names_in_flags(toolchain), !options.within_build.empty()};
}

/// Changes whenever the file does, as when a run that was writing it is killed.
std::string version_of(const scan::Preamble& preamble) {
    return std::to_string(status_of(preamble.path).version);
}

Records records_of(const std::deque<model::SourceFile>& own, const scan::Preamble* preamble) {
    Records records = preamble != nullptr ? records_of(preamble->files, preamble->base) : Records();
    for (const model::SourceFile& file : own) {
        records.push_back(&file);
    }
    return records;
}

class ModelFinder {
public:
    ModelFinder(const ModelRequest& request, model::Diagnostics& diagnostics)
        : m_request(request), m_state(request.options.state), m_diagnostics(diagnostics),
          m_parser(request.toolchain), m_cache(open_cache(request)),
          m_models(request.headers.size()) {}

    FoundModels find() {
        std::vector<std::size_t> stale;
        for (std::size_t index = 0; index < m_models.size(); ++index) {
            const Cache::Entry* entry = m_cache.find(entry_name(index));
            if ((entry == nullptr || !binary::read_into(entry->result, m_models[index])) &&
                may_be_annotated(index)) {
                stale.push_back(index);
            }
        }
        scan::Preamble forced = kept_preamble();
        scan_all(stale, forced);
        if (!forced.files.empty()) {
            m_cache.add(forced.path, version_of(forced), records_of({}, &forced));
        }
        FoundModels found;
        list_inputs(found);
        m_cache.save();
        found.models = std::move(m_models);
        return found;
    }

private:
    /// A header that is not annotated, or a branch that is not taken, may include what the build
    /// makes later, even from our outputs. To name that would be a dependency cycle.
    void list_inputs(FoundModels& found) {
        const Options& options = m_request.options;
        const fs::path built = fs::weakly_canonical(
            fs::current_path() /
            (options.within_build.empty() ? options.output : options.within_build));
        std::unordered_map<std::uint32_t, bool> is_needed;
        const std::size_t count = m_diagnostics.failed() ? 0 : m_models.size();
        for (std::size_t index = 0; index < count; ++index) {
            for (const std::uint32_t file : m_cache.find(entry_name(index))->files) {
                is_needed[file] |= m_models[index] && !m_cache.file(file).may_be_skipped;
            }
        }
        for (auto& [file, is_listed] : is_needed) {
            const std::string& path = m_cache.file(file).path;
            is_listed = is_listed || !source::lies_in(path, built);
            if (is_listed) {
                found.included.insert(path);
            }
        }
        found.included_by_header.resize(m_models.size());
        for (std::size_t index = 0; index < count && !options.depfile.empty(); ++index) {
            for (const std::uint32_t file : m_cache.find(entry_name(index))->files) {
                if (is_needed[file]) {
                    found.included_by_header[index].push_back(m_cache.file(file).path);
                }
            }
        }
    }

    [[nodiscard]] std::string entry_name(std::size_t index) const {
        const ListedHeader& header = m_request.headers[index];
        return (header.is_watched ? "watched " : "listed ") + header.file;
    }

    void store(std::size_t index, const Records& records) {
        m_cache.add(entry_name(index), *binary::write(m_models[index]), records);
    }

    /// The forced includes, as an earlier run precompiled them. With no files, it is still to make.
    scan::Preamble kept_preamble() {
        scan::Preamble forced{m_state.empty() ? "" : (m_state / "forced.pch").string()};
        if (const Cache::Entry* entry = m_cache.find(forced.path);
            entry != nullptr && entry->result == version_of(forced)) {
            for (const std::uint32_t file : entry->files) {
                forced.files.push_back(m_cache.file(file));
            }
        }
        return forced;
    }

    bool is_surely_annotated(std::size_t index) {
        const ListedHeader& header = m_request.headers[index];
        return !header.is_watched ||
               source::calls_annotation_macro(m_parser.files().read(header.file));
    }

    /// A header that cannot be is cached as such, with no scan.
    bool may_be_annotated(std::size_t index) {
        if (is_surely_annotated(index)) {
            return true;
        }
        source::FileList files = m_parser.files_named_in(m_request.toolchain.forced_includes);
        files.push_back(&m_parser.files().read(m_request.headers[index].file));
        const source::FileList included = m_parser.files().closure(files, source::Origin::Compiler);
        if (source::names_wrapper_macro(*files.back(), included,
                                        m_request.toolchain.predefined_macros)) {
            return true;
        }
        Records records;
        for (const source::File* file : included) {
            records.push_back(&file->record);
        }
        store(index, records);
        return false;
    }

    void scan_all(const std::vector<std::size_t>& stale, scan::Preamble& forced) {
        std::vector<std::string> files;
        files.reserve(stale.size());
        for (const std::size_t index : stale) {
            files.push_back(m_request.headers[index].file);
        }
        const fs::path folder = !m_state.empty() ? m_state / "preambles" : scan::temporary_path();
        scan::Preambles preambles(m_parser, files, folder, forced);
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t at = 0;
                 m_broken < most_broken_headers && (at = next++) < files.size();) {
                scan(stale[at], preambles.find(at));
            }
        };
        std::vector<std::future<void>> workers;
        for (unsigned count = 1;
             count < std::min(std::thread::hardware_concurrency(), most_threads); ++count) {
            workers.push_back(std::async(std::launch::async, work));
        }
        work();
        std::ranges::for_each(workers, &std::future<void>::get);
        if (next < files.size()) {
            m_diagnostics.closing_note(
                {}, fmt::format("the scan stopped after {} headers that do not compile",
                                most_broken_headers));
        }
    }

    void scan(std::size_t index, const scan::Preamble* preamble) {
        model::Diagnostics errors;
        const model::ScannedHeader scanned = scan::scan_header(
            m_request.headers[index].file, m_request.settings, m_parser, preamble, errors);
        if (is_surely_annotated(index) || !scanned.is_empty() || scanned.file == nullptr) {
            m_broken += errors.failed() ? 1 : 0;
            Checked& checked = m_models[index].emplace();
            checked.first = check::check_header(scanned, m_request.settings, errors);
            if (m_request.toolchain.is_for_lock && !errors.failed()) {
                checked.second = check::describe_stored_types(scanned, m_request.settings, errors);
            }
        } else {
            // It is none of ours after all, and need not compile by itself.
            errors = {};
        }
        const std::scoped_lock lock(m_mutex);
        if (!errors.failed()) {
            store(index, records_of(scanned.files, preamble));
        }
        m_diagnostics.merge(std::move(errors));
    }

    const ModelRequest& m_request;
    const fs::path& m_state;
    model::Diagnostics& m_diagnostics;
    scan::Parser m_parser;
    Cache m_cache;
    std::vector<std::optional<Checked>> m_models;
    std::atomic<int> m_broken = 0;
    /// For the cache and the diagnostics.
    std::mutex m_mutex;
};

} // namespace

FoundModels find_models(const ModelRequest& request, model::Diagnostics& diagnostics) {
    if (!request.options.outline) {
        return ModelFinder(request, diagnostics).find();
    }
    scan::Parser parser(request.toolchain);
    FoundModels found;
    for (const ListedHeader& header : request.headers) {
        found.models.emplace_back(Checked{scan::outline_header(header.file, parser), {}});
    }
    found.included_by_header.resize(found.models.size());
    return found;
}

} // namespace reflgen::cli
