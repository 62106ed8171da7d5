#include "cli/file_status.hpp"

#include "base/files.hpp"
#include "model/digest.hpp"

#include <reflgen/options.hpp>

#include <sys/stat.h>

namespace reflgen::cli {
namespace {

const Time started = std::chrono::system_clock::now();

/// Some file systems keep times to two seconds.
constexpr std::chrono::seconds settling{2};

} // namespace

std::optional<FileStatus> status_of(const std::string& path) {
    struct stat facts{};
    if (stat(path.c_str(), &facts) != 0 || (facts.st_mode & S_IFMT) == S_IFDIR) {
        return std::nullopt;
    }
    FileStatus status;
    model::Digest version;
    version.add(facts.st_ino).add(facts.st_size).add(facts.st_mtime);
#if !defined(_WIN32)
#if defined(__APPLE__)
    const timespec changed = facts.st_ctimespec;
#else
    const timespec changed = facts.st_ctim;
#endif
    status.changed = Time(std::chrono::duration_cast<Time::duration>(
        std::chrono::seconds(changed.tv_sec) + std::chrono::nanoseconds(changed.tv_nsec)));
    version.add(status.changed->time_since_epoch().count());
#endif
    status.version = version.value();
    return status;
}

Time start_of_run() { return started; }

void SeenFile::note_version() {
    const FileStatus status = status_of(path).value_or(FileStatus{});
    version = status.changed.value_or(started) < started - settling ? status.version : 0;
}

bool SeenFile::is_unchanged() {
    const std::uint64_t before = version;
    note_version();
    if (version != 0 && version == before) {
        return true;
    }
    const Result<std::string> text = detail::read_file(path, default_max_bytes);
    return text && model::digest_of(*text) == hash;
}

} // namespace reflgen::cli
