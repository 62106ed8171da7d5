#include "base/durable_write.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <string>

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

/// Extended attributes hold the access control list. Only a failure to copy that is an error.
bool copy_attributes([[maybe_unused]] const char* from, [[maybe_unused]] int file) {
#ifdef __linux__
    constexpr std::string_view access_list = "system.posix_acl_access";
    // It may have inherited one from its folder.
    ::fremovexattr(file, "system.posix_acl_access");
    std::string names(XATTR_LIST_MAX, '\0');
    names.resize(static_cast<std::size_t>(
        std::max<ssize_t>(::listxattr(from, names.data(), names.size()), 0)));
    std::string value(names.empty() ? 0 : XATTR_SIZE_MAX, '\0');
    for (std::size_t at = 0; at < names.size(); at = names.find('\0', at) + 1) {
        const char* name = &names[at];
        const ssize_t size = ::getxattr(from, name, value.data(), value.size());
        const bool is_copied = size >= 0 && ::fsetxattr(file, name, value.data(),
                                                        static_cast<std::size_t>(size), 0) == 0;
        if (!is_copied && name == access_list) {
            return false;
        }
    }
#endif
    return true;
}

/// The owner and the mode, as far as this user and this file system allow.
bool copy_permissions(const std::filesystem::path& from, const struct stat& status, int file) {
    [[maybe_unused]] const bool is_owned =
        ::fchown(file, status.st_uid, status.st_gid) == 0 ||
        ::fchown(file, static_cast<uid_t>(-1), status.st_gid) == 0;
    // First, since under an access control list the mode's group bits are only its mask.
    if (!copy_attributes(from.c_str(), file)) {
        return false;
    }
    ::fchmod(file, status.st_mode & 0777U);
    return true;
}

bool is_named(int file, const std::filesystem::path& path) {
    struct stat opened{};
    struct stat named{};
    return ::fstat(file, &opened) == 0 && ::lstat(path.c_str(), &named) == 0 &&
           opened.st_ino == named.st_ino;
}

/// A writer holds a lock on its temporary file, so one that can be locked was left by a crash.
void remove_if_abandoned(const std::filesystem::path& temporary) {
    const int file = ::open(temporary.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file >= 0) {
        if (::flock(file, LOCK_EX | LOCK_NB) == 0 && is_named(file, temporary)) {
            ::unlink(temporary.c_str());
        }
        ::close(file);
    }
}

/// Takes the first free name of a fixed series, so that each save clears away what a crash left.
int create_temporary(const std::filesystem::path& folder, mode_t mode,
                     std::filesystem::path& temporary) {
    for (unsigned number = 0;; ++number) {
        temporary = folder / (".reflgen-" + std::to_string(number) + ".tmp");
        remove_if_abandoned(temporary);
        const int file = ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file < 0 && errno != EEXIST) {
            return file;
        }
        if (file >= 0) {
            // Until it is locked, another writer may take it for abandoned.
            const bool is_taken = ::flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
            if (!is_taken && is_named(file, temporary)) {
                return file;
            }
            ::close(file);
        }
    }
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

std::error_code write_and_rename(const std::filesystem::path& target, std::string_view bytes) {
    struct stat old{};
    const bool replaces = ::stat(target.c_str(), &old) == 0;
    std::filesystem::path temporary;
    const int file = create_temporary(target.parent_path(), replaces ? 0600 : 0666, temporary);
    if (file < 0) {
        return last_error();
    }
    // It stays open, and so locked, until it has its name.
    const bool is_saved = (!replaces || copy_permissions(target, old, file)) &&
                          write_all(file, bytes) && flush_to_disk(file) &&
                          std::rename(temporary.c_str(), target.c_str()) == 0;
    const std::error_code failure = is_saved ? std::error_code() : last_error();
    if (is_saved) {
        flush_folder(target.parent_path());
    } else {
        ::unlink(temporary.c_str());
    }
    ::close(file);
    return failure;
}

std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code failure;
    std::filesystem::rename(from, to, failure);
    return failure;
}

} // namespace reflgen::detail
