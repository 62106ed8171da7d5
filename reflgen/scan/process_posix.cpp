#include "scan/process.hpp"

#include "scan/compiler_facts.hpp"

#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <climits>
#include <cstdio>
#include <memory>
#include <system_error>

namespace reflgen::scan {
namespace {

std::string rest_of(std::FILE* file) {
    std::string text;
    std::array<char, 4096> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file)) {
        text.append(block.data(), size);
    }
    return text;
}

std::string shell_line(const Words& command) {
    std::string line = "LC_ALL=C ";
    for (const std::string& word : command) {
        line += '\'';
        for (const char& byte : word) {
            line += byte == '\'' ? R"('\'')" : std::string_view(&byte, 1);
        }
        line += "' ";
    }
    return line + "</dev/null 2>&1";
}

} // namespace

Printed run_program(const Words& command) {
    // NOLINTNEXTLINE(bugprone-command-processor): each word is quoted.
    std::FILE* pipe = popen(shell_line(command).c_str(), "r");
    if (pipe == nullptr) {
        throw std::system_error(errno, std::generic_category(), "cannot run " + command.front());
    }
    std::string text = rest_of(pipe);
    return {std::move(text), pclose(pipe) == 0};
}

std::string libclang_report(const Words& arguments) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
    if (!file) {
        throw std::system_error(errno, std::generic_category(), "cannot make a temporary file");
    }
    const int usual = dup(fileno(stderr));
    dup2(fileno(file.get()), fileno(stderr));
    print_libclang_facts(arguments);
    dup2(usual, fileno(stderr));
    close(usual);
    std::fseek(file.get(), 0, SEEK_SET);
    return rest_of(file.get());
}

std::filesystem::path own_executable() {
#ifdef __APPLE__
    std::array<char, PATH_MAX> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.data());
#else
    return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

} // namespace reflgen::scan
