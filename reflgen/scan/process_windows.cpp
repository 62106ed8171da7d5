// The program's manifest makes narrow strings UTF-8.
#include "scan/compiler_facts.hpp"
#include "scan/process.hpp"
#include "scan/temporary_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <windows.h>

#include <array>
#include <memory>
#include <system_error>

namespace reflgen::scan {
namespace {

using Handle = std::unique_ptr<void, decltype(&::CloseHandle)>;

/// What windows_words would split into these. No shell sees it.
std::string windows_line(const Words& command) {
    std::string line;
    for (const std::string& word : command) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char byte : word) {
            line.append(byte == '"' ? backslashes + 1 : 0, '\\') += byte;
            backslashes = byte == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\') += '"';
    }
    return line;
}

std::string last_error() {
    return std::system_category().message(static_cast<int>(::GetLastError()));
}

} // namespace

Printed run_program(const Words& command) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    STARTUPINFOA start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    HANDLE pipe = nullptr;
    if (::CreatePipe(&pipe, &start.hStdOutput, &inherited, 0) == 0) {
        return {last_error()};
    }
    const Handle reading(pipe, ::CloseHandle);
    Handle writing(start.hStdError = start.hStdOutput, ::CloseHandle);
    const Handle input(start.hStdInput = ::CreateFileA("NUL", GENERIC_READ, FILE_SHARE_READ,
                                                       &inherited, OPEN_EXISTING, 0, nullptr),
                       ::CloseHandle);
    ::SetEnvironmentVariableA("LC_ALL", "C");
    std::string line = windows_line(command);
    PROCESS_INFORMATION child{};
    if (::CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                         &child) == 0) {
        return {last_error()};
    }
    const Handle process(child.hProcess, ::CloseHandle);
    ::CloseHandle(child.hThread);
    writing.reset();

    std::string text;
    std::array<char, 4096> block{};
    for (DWORD size = 0;
         ::ReadFile(pipe, block.data(), DWORD{block.size()}, &size, nullptr) != 0;) {
        text.append(block.data(), size);
    }
    DWORD status = 1;
    ::WaitForSingleObject(process.get(), INFINITE);
    ::GetExitCodeProcess(process.get(), &status);
    return {std::move(text), status == 0};
}

// libclang.dll may have a C library of its own, whose standard error this process cannot redirect.
std::string libclang_report(const Words& arguments) {
    const TemporaryFile lines(fmt::format("--\n{}\n", fmt::join(arguments, "\n")));
    return run_program({own_executable().string(), ask_libclang_command, '@' + lines.path()}).text;
}

std::filesystem::path own_executable() {
    constexpr DWORD longest_path = 32'768;
    std::wstring path(longest_path, L'\0');
    path.resize(::GetModuleFileNameW(nullptr, path.data(), longest_path));
    return path;
}

} // namespace reflgen::scan
