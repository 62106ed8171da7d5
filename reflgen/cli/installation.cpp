#include "cli/installation.hpp"

#include "cli/file_status.hpp"

#include <filesystem>

#if defined(_WIN32)
#include <cstdlib>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>

#include <array>
#include <climits>
#endif

namespace reflgen::cli {
namespace {

std::filesystem::path own_executable() {
#if defined(_WIN32)
    wchar_t* path = nullptr;
    _get_wpgmptr(&path);
    return path;
#elif defined(__APPLE__)
    std::array<char, PATH_MAX> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.data());
#else
    return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

} // namespace

std::uint64_t own_version() { return status_of(own_executable().string()).version; }

std::vector<std::string> own_include_flags() {
    // Where they are once installed, and where the build tree has a link to them.
    const std::filesystem::path bin = own_executable().parent_path();
    return {"-idirafter", (bin / REFLGEN_INCLUDE_FROM_BIN).string(), "-idirafter",
            (bin / "../include").string()};
}

} // namespace reflgen::cli
