#include "base/durable_write.hpp"

#include <windows.h>

#include <algorithm>
#include <random>
#include <string>

namespace reflgen::detail {
namespace {

std::error_code last_error() {
    return {static_cast<int>(::GetLastError()), std::system_category()};
}

bool write_all(HANDLE file, std::string_view bytes) {
    constexpr std::size_t most_at_once = std::size_t{1} << 30U;
    while (!bytes.empty()) {
        const auto size = static_cast<DWORD>((std::min)(bytes.size(), most_at_once));
        DWORD written = 0;
        if (::WriteFile(file, bytes.data(), size, &written, nullptr) == 0) {
            return false;
        }
        bytes.remove_prefix(written);
    }
    return true;
}

std::error_code write_through(const std::filesystem::path& temporary,
                              const std::filesystem::path& target, std::string_view bytes) {
    HANDLE file = ::CreateFileW(temporary.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                                FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    if (!write_all(file, bytes) || ::FlushFileBuffers(file) == 0) {
        const std::error_code failure = last_error();
        ::CloseHandle(file);
        return failure;
    }
    return ::CloseHandle(file) != 0 ? rename_over(temporary, target) : last_error();
}

} // namespace

std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    constexpr DWORD longest_pause = 512;
    for (DWORD milliseconds = 1;; milliseconds *= 2) {
        if (::MoveFileExW(from.c_str(), to.c_str(),
                          MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
            return {};
        }
        const std::error_code failure = last_error();
        const bool is_in_use = failure.value() == ERROR_ACCESS_DENIED ||
                               failure.value() == ERROR_SHARING_VIOLATION ||
                               failure.value() == ERROR_LOCK_VIOLATION;
        if (!is_in_use || milliseconds > longest_pause) {
            return failure;
        }
        ::Sleep(milliseconds);
    }
}

std::error_code write_and_rename(const std::filesystem::path& target, std::string_view bytes) {
    std::random_device random;
    const std::string name = ".reflgen-" + std::to_string(random()) + std::to_string(random());
    const std::filesystem::path temporary = target.parent_path() / (name + ".tmp");
    const std::error_code failure = write_through(temporary, target, bytes);
    if (failure) {
        ::DeleteFileW(temporary.c_str());
    }
    return failure;
}

} // namespace reflgen::detail
