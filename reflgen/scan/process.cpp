#include "scan/process.hpp"

#include <array>
#include <cstdio>
#include <memory>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#define popen _popen
#define pclose _pclose
#else
#include <unistd.h>
#endif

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
#ifdef _WIN32
    constexpr char quote = '"';
    constexpr std::string_view inner_quote = R"("")";
    constexpr std::string_view before = "\"";
    constexpr std::string_view after = "<NUL 2>&1\"";
#else
    constexpr char quote = '\'';
    constexpr std::string_view inner_quote = R"('\'')";
    constexpr std::string_view before = "LC_ALL=C ";
    constexpr std::string_view after = "</dev/null 2>&1";
#endif
    std::string line(before);
    for (const std::string& word : command) {
        line += quote;
        for (const char& byte : word) {
            line += byte == quote ? inner_quote : std::string_view(&byte, 1);
        }
        line += {quote, ' '};
    }
    return line.append(after);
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

std::string error_output_of(const std::function<void()>& work) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
    if (!file) {
        throw std::system_error(errno, std::generic_category(), "cannot make a temporary file");
    }
    const int usual = dup(fileno(stderr));
    dup2(fileno(file.get()), fileno(stderr));
    work();
    dup2(usual, fileno(stderr));
    close(usual);
    std::fseek(file.get(), 0, SEEK_SET);
    return rest_of(file.get());
}

} // namespace reflgen::scan
