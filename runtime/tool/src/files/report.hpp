// Messages on standard error, as a compiler prints them.
#pragma once

#include <reflgen/error.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace reflgen::tool {

enum class Severity { Warning, Error };

/// If the problem has a line, it is shown from `text`.
void report(Severity severity, const std::filesystem::path& file, const Error& problem,
            std::string_view text = {});

void report_error(const std::filesystem::path& file, std::string cause);

/// "1 file", "2 files"
std::string counted(std::size_t count, std::string_view noun);

} // namespace reflgen::tool
