#include "cli/file_status.hpp"

#include "model/digest.hpp"

#include <sys/stat.h>

namespace reflgen::cli {

FileStatus status_of(const std::string& path) {
    struct stat facts{};
    if (stat(path.c_str(), &facts) != 0 || (facts.st_mode & S_IFMT) == S_IFDIR) {
        return {};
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

} // namespace reflgen::cli
