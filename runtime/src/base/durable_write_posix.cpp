#include "base/durable_write.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

namespace reflgen::detail {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

bool write_all(int file, std::string_view bytes) {
    constexpr std::size_t most_at_once = std::size_t{1} << 30U;
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), std::min(bytes.size(), most_at_once));
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool flush_to_disk(int file) {
#ifdef F_FULLFSYNC
    // On macOS, fsync leaves the data in the drive's cache.
    if (::fcntl(file, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return ::fsync(file) == 0;
}

/// As far as this user and this file system allow.
void copy_ownership(const struct stat& from, int file) {
    [[maybe_unused]] const bool kept = ::fchown(file, from.st_uid, from.st_gid) == 0 ||
                                       ::fchown(file, static_cast<uid_t>(-1), from.st_gid) == 0;
    ::fchmod(file, from.st_mode & 0777U);
}

/// Some file systems cannot flush a folder. The file is whole either way.
void flush_folder(const std::filesystem::path& folder) {
    const int file = ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        flush_to_disk(file);
        ::close(file);
    }
}

} // namespace

std::error_code write_and_rename(const std::filesystem::path& temporary,
                                 const std::filesystem::path& target, std::string_view bytes) {
    struct stat old{};
    const bool replaces = ::stat(target.c_str(), &old) == 0;
    const int file =
        ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
    if (file < 0) {
        return last_error();
    }
    if (replaces) {
        copy_ownership(old, file);
    }
    if (!write_all(file, bytes) || !flush_to_disk(file)) {
        const std::error_code failure = last_error();
        ::close(file);
        return failure;
    }
    if (::close(file) != 0 || std::rename(temporary.c_str(), target.c_str()) != 0) {
        return last_error();
    }
    flush_folder(target.parent_path());
    return {};
}

} // namespace reflgen::detail
