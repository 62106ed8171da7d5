#include "cli/forced_headers.hpp"

#include "model/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

namespace reflgen::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* forced_entry = "<forced headers>";

/// Clang refuses the file once one of these has a new time, even with the same bytes. The size
/// tells a file that was cut short.
std::string precompiled_name(const std::vector<model::SourceFile>& files, const ScanCache& cache,
                             std::uintmax_t size) {
    std::set<std::string> lines;
    for (const model::SourceFile& file : files) {
        std::error_code gone;
        lines.insert(fmt::format("{} {} {}", file.path, file.hash,
                                 fs::last_write_time(file.path, gone).time_since_epoch().count()));
    }
    std::string text = cache.key();
    for (const std::string& line : lines) {
        text += line;
    }
    return fmt::format("{:016x}-{}.pch", model::stable_hash(text), size);
}

std::optional<scan::Precompiled> reuse_precompiled(const fs::path& folder, ScanCache& cache) {
    const ScanCache::Entry* entry = cache.reuse(forced_entry);
    if (entry == nullptr) {
        return std::nullopt;
    }
    scan::Precompiled found;
    for (const std::uint32_t number : entry->files) {
        const ScanCache::File& file = cache.files()[number];
        found.files.push_back({fs::weakly_canonical(file.path).string(), file.path, file.hash});
    }
    std::error_code no_folder;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, no_folder)) {
        if (file.path().filename() == precompiled_name(found.files, cache, file.file_size())) {
            found.path = file.path().string();
            return found;
        }
    }
    return std::nullopt;
}

std::optional<scan::Precompiled> make_precompiled(const scan::Request& request,
                                                  const model::Settings& settings,
                                                  const fs::path& folder, ScanCache& cache) {
    cache.forget(forced_entry);
    fs::remove_all(folder);
    fs::create_directories(folder);
    std::optional<scan::Precompiled> made =
        scan::precompile_forced_headers(request, settings, (folder / "new").string());
    if (made) {
        made->path =
            (folder / precompiled_name(made->files, cache, fs::file_size(folder / "new"))).string();
        fs::rename(folder / "new", made->path);
        std::set<const model::SourceFile*> files;
        for (const model::SourceFile& file : made->files) {
            files.insert(&file);
        }
        cache.add(forced_entry, {}, {}, files);
    }
    return made;
}

} // namespace

std::optional<scan::Precompiled> precompiled_forced_headers(const scan::Request& request,
                                                            const model::Settings& settings,
                                                            const std::set<fs::path>& own_headers,
                                                            const fs::path& state,
                                                            ScanCache& cache) {
    const fs::path folder = state / "precompiled";
    // So that each later scan does not pay for another try.
    const fs::path unfit = folder / (cache.key() + ".unfit");
    if ((request.flags.forced_includes.empty() && settings.includes.empty()) || fs::exists(unfit)) {
        return std::nullopt;
    }
    std::optional<scan::Precompiled> found = reuse_precompiled(folder, cache);
    if (request.headers.empty()) {
        return std::nullopt;
    }
    found = found ? found : make_precompiled(request, settings, folder, cache);
    if (!found || std::ranges::any_of(found->files, [&](const model::SourceFile& file) {
            return own_headers.contains(file.path);
        })) {
        const std::ofstream mark(unfit);
        return std::nullopt;
    }
    return found;
}

} // namespace reflgen::cli
