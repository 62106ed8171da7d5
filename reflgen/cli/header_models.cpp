#include "cli/header_models.hpp"

#include "check/checker.hpp"
#include "check/stored_types.hpp"
#include "cli/installation.hpp"
#include "cli/scan_cache.hpp"
#include "lock/schema_traits.hpp"
#include "model/digest.hpp"
#include "model/model_traits.hpp"
#include "scan/preambles.hpp"
#include "scan/scanner.hpp"
#include "source/annotated.hpp"

#include <reflgen/binary.hpp>

#include <fmt/format.h>

#include <atomic>
#include <future>
#include <random>
#include <thread>

namespace reflgen::cli {
namespace {

namespace fs = std::filesystem;
using Records = std::vector<const model::SourceFile*>;

/// Each holds a whole unit in memory.
constexpr unsigned most_threads = 8;
/// An error in a common include fails every header, and each is then slow to scan.
constexpr int most_broken_headers = 20;

constexpr const char* forced_entry = "<forced includes>";

bool wants_schemas(const Options& options) { return options.print_lock || !options.lock.empty(); }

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
ScanCache open_cache(const ModelRequest& request) {
    const model::Settings& settings = request.settings;
    const scan::Toolchain& toolchain = request.toolchain;
    model::Digest key;
    key.add(scan::clang_version()).add(own_version()).add(fs::current_path().string());
    key.add(wants_schemas(request.options)).add(toolchain.forced_includes);
    for (const auto* list : {&toolchain.arguments, &toolchain.tolerated, &settings.strip_prefixes,
                             &settings.strip_namespaces, &settings.words, &settings.ignore_bases}) {
        key.add(list->size());
        for (const std::string& item : *list) {
            key.add(item);
        }
    }
    for (const std::string& macro : toolchain.renamed_macros) {
        key.add(macro);
    }
    return {request.options.state / "scans.bin", key.value(), toolchain.search,
            names_in_flags(toolchain), !request.options.within_build.empty()};
}

void add_records(const std::deque<model::SourceFile>& files, Records& records) {
    for (const model::SourceFile& file : files) {
        records.push_back(&file);
    }
}

class ModelFinder {
public:
    ModelFinder(const ModelRequest& request, model::Diagnostics& diagnostics)
        : m_request(request), m_diagnostics(diagnostics), m_parser(request.toolchain) {
        m_found.headers.resize(request.headers.size());
        if (!request.options.state.empty()) {
            m_cache.emplace(open_cache(request));
            m_forced.path = (request.options.state / "forced.pch").string();
        }
    }

    HeaderModels find() {
        for (std::size_t index = 0; index < m_request.headers.size(); ++index) {
            if (!reuse(index) && may_be_annotated(index)) {
                m_stale.push_back(index);
            }
        }
        const bool had_forced = reuse_forced();
        scan_stale();
        if (m_cache) {
            if (!had_forced && !m_forced.files.empty()) {
                Records records;
                add_records(m_forced.files, records);
                m_cache->add(forced_entry, forced_version(), records);
            }
            m_cache->save();
            if (!m_diagnostics.failed()) {
                list_inputs();
            }
        }
        return std::move(m_found);
    }

private:
    /// A header that is not annotated may include what the build makes later, even from our
    /// outputs. To name that would be a dependency cycle.
    void list_inputs() {
        const std::vector<ScanCache::File>& files = m_cache->files();
        std::vector<bool> is_needed(files.size());
        for (std::size_t index = 0; index < m_found.headers.size(); ++index) {
            if (m_found.headers[index]) {
                for (const std::uint32_t number : m_cache->files_of(entry_name(index))) {
                    is_needed[number] = true;
                }
            }
        }
        const std::string built =
            (fs::weakly_canonical(m_request.options.within_build) / "").string();
        for (std::size_t number = 0; number < files.size(); ++number) {
            if (const std::string& path = files[number].seen.path;
                is_needed[number] || !fs::weakly_canonical(path).string().starts_with(built)) {
                m_found.inputs.insert(path);
            }
        }
    }

    [[nodiscard]] std::string entry_name(std::size_t index) const {
        const ListedHeader& header = m_request.headers[index];
        return (header.is_watched ? "watched " : "listed ") + header.file;
    }

    bool reuse(std::size_t index) {
        const ScanCache::Entry* entry = m_cache ? m_cache->reuse(entry_name(index)) : nullptr;
        return entry != nullptr && binary::read_into(entry->found, m_found.headers[index]);
    }

    void store(std::size_t index, const Records& records) {
        if (Result<std::string> bytes = binary::write(m_found.headers[index]); bytes && m_cache) {
            m_cache->add(entry_name(index), *std::move(bytes), records);
        }
    }

    /// Tells a file that was damaged, or that a run replaced before it was killed.
    [[nodiscard]] std::string forced_version() const {
        return std::to_string(status_of(m_forced.path).value_or(FileStatus{}).version);
    }

    bool reuse_forced() {
        const ScanCache::Entry* entry = m_cache ? m_cache->reuse(forced_entry) : nullptr;
        if (entry == nullptr || entry->found != forced_version()) {
            return false;
        }
        for (const std::uint32_t number : entry->files) {
            m_forced.files.push_back(m_cache->files()[number].source());
        }
        return true;
    }

    bool is_surely_annotated(std::size_t index) {
        const ListedHeader& header = m_request.headers[index];
        return !header.is_watched ||
               source::calls_annotation_macro(m_parser.files().read(header.file));
    }

    /// If not, the cache learns so.
    bool may_be_annotated(std::size_t index) {
        if (is_surely_annotated(index)) {
            return true;
        }
        source::FileList files = m_parser.files_named_in(m_request.toolchain.forced_includes);
        files.push_back(&m_parser.files().read(m_request.headers[index].file));
        const source::FileList included = m_parser.files().closure(files, source::Origin::Compiler);
        if (source::names_wrapper_macro(*files.back(), included)) {
            return true;
        }
        Records records;
        for (const source::File* file : included) {
            records.push_back(&file->record);
        }
        store(index, records);
        return false;
    }

    void scan_stale() {
        std::vector<std::string> files;
        files.reserve(m_stale.size());
        for (const std::size_t index : m_stale) {
            files.push_back(m_request.headers[index].file);
        }
        const fs::path folder = m_cache ? m_request.options.state / "preambles"
                                        : fs::temp_directory_path() /
                                              fmt::format("reflgen-{:x}", std::random_device()());
        scan::Preambles preambles(m_parser, files, folder, m_forced);
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t at = 0;
                 m_broken < most_broken_headers && (at = next++) < files.size();) {
                scan(m_stale[at], preambles.find(at));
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
        const model::ScannedHeader scanned =
            scan::scan_header(m_request.headers[index].file, m_parser, preamble, errors);
        if (is_surely_annotated(index) || !scanned.is_empty()) {
            m_broken += errors.failed() ? 1 : 0;
            Checked& checked = m_found.headers[index].emplace();
            checked.first = check::check_header(scanned, m_request.settings, errors);
            if (wants_schemas(m_request.options) && !errors.failed()) {
                checked.second = check::describe_stored_types(scanned, m_request.settings, errors);
            }
        } else {
            // It is none of ours after all, and need not compile by itself.
            errors = {};
        }
        Records records;
        add_records(scanned.files, records);
        for (; preamble != nullptr; preamble = preamble->base) {
            add_records(preamble->files, records);
        }
        const std::scoped_lock lock(m_mutex);
        if (!errors.failed()) {
            store(index, records);
        }
        m_diagnostics.merge(std::move(errors));
    }

    const ModelRequest& m_request;
    model::Diagnostics& m_diagnostics;
    scan::Parser m_parser;
    std::optional<ScanCache> m_cache;
    scan::Preamble m_forced;
    std::vector<std::size_t> m_stale;
    std::atomic<int> m_broken = 0;
    /// For the cache and the diagnostics.
    std::mutex m_mutex;
    HeaderModels m_found;
};

} // namespace

HeaderModels find_models(const ModelRequest& request, model::Diagnostics& diagnostics) {
    std::error_code failure;
    if (const fs::path& state = request.options.state; !state.empty()) {
        fs::create_directories(state, failure);
    }
    if (failure) {
        diagnostics.error({request.options.state.string()},
                          "cannot make the folder for --state: " + failure.message());
        return {std::vector<std::optional<Checked>>(request.headers.size())};
    }
    return ModelFinder(request, diagnostics).find();
}

} // namespace reflgen::cli
