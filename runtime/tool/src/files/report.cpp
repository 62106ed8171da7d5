#include "files/report.hpp"

#include "base/files.hpp"
#include "base/utf8.hpp"

#include <algorithm>
#include <iostream>

namespace reflgen::tool {
namespace {

/// The line around an offset with a caret below, or nothing if it cannot be printed. A compact file
/// is one long line, so only the near part is shown.
std::string source_line(std::string_view text, std::size_t offset) {
    constexpr std::size_t reach = 60;
    offset = std::min(offset, text.size());
    std::size_t start = offset - std::min(offset, reach);
    start += text.substr(start, offset - start).find_last_of("\r\n") + 1;
    const std::string_view after = text.substr(offset, reach);
    std::size_t end = offset + std::min(after.find_first_of("\r\n"), after.size());
    while (start < offset && detail::is_utf8_continuation(text[start])) {
        ++start;
    }
    while (end > offset && end < text.size() && detail::is_utf8_continuation(text[end])) {
        --end;
    }
    std::string line(text.substr(start, end - start));
    if (line.empty() || detail::find_invalid_utf8(line) != std::string_view::npos) {
        return {};
    }
    std::ranges::replace_if(
        line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
    const std::string_view before = text.substr(start, offset - start);
    const auto later_bytes =
        static_cast<std::size_t>(std::ranges::count_if(before, detail::is_utf8_continuation));
    return "    " + line + "\n    " + std::string(before.size() - later_bytes, ' ') + "^\n";
}

} // namespace

void report(Severity severity, const std::filesystem::path& file, const Error& problem,
            std::string_view text) {
    const Position& position = problem.position();
    std::string message = detail::path_text(file);
    if (position.line != 0) {
        message += ':' + std::to_string(position.line) + ':' + std::to_string(position.column);
    }
    message += severity == Severity::Error ? ": error: " : ": warning: ";
    message += problem.path().empty() ? "" : problem.path() + ": ";
    message += problem.cause() + '\n';
    std::cerr << (position.line != 0 ? message + source_line(text, position.offset) : message);
}

void report_error(const std::filesystem::path& file, std::string cause) {
    report(Severity::Error, file, Error(std::move(cause)));
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

} // namespace reflgen::tool
