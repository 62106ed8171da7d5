#include "base/files.hpp"
#include "commands/commands.hpp"
#include "files/data_file.hpp"
#include "files/report.hpp"
#include "files/search.hpp"

#include <reflgen/options.hpp>

#include <iostream>

namespace reflgen::tool {
namespace {

namespace fs = std::filesystem;

/// Returns the number of problems. A strict read would stop at the first warning.
std::size_t check_file(const Job& job, const fs::path& file) {
    const Result<std::string> bytes = detail::read_file(file, default_max_bytes);
    if (!bytes) {
        report(Severity::Error, file, bytes.error());
        return 1;
    }
    std::vector<Error> problems;
    if (const Result<Object> value =
            decode(*bytes, format_of(file, *bytes), job.type, job.context, problems);
        !value) {
        problems.push_back(value.error());
    }
    for (const Error& problem : problems) {
        report(Severity::Error, file, problem, *bytes);
    }
    return problems.size();
}

} // namespace

bool validate(const Job& job) {
    std::vector<fs::path> files;
    bool is_complete = true;
    for (const fs::path& named : job.options.files) {
        if (std::error_code absent; !fs::is_directory(named, absent)) {
            files.push_back(named);
            continue;
        }
        const Found found = find_data_files(named, job.options.globs);
        is_complete = is_complete && found.is_complete;
        for (const fs::path& file : found.files) {
            files.push_back(named / file);
        }
    }

    std::size_t problems = 0;
    std::size_t bad_files = 0;
    for (const fs::path& file : files) {
        const std::size_t count = check_file(job, file);
        problems += count;
        bad_files += count != 0 ? 1 : 0;
    }
    std::cout << counted(files.size(), "file") << " checked: "
              << (problems == 0
                      ? "no problems"
                      : counted(problems, "problem") + " in " + counted(bad_files, "file"))
              << '\n';
    return is_complete && problems == 0;
}

} // namespace reflgen::tool
