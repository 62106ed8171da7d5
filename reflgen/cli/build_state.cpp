#include "cli/commands.hpp"

#include "cli/file_status.hpp"

#include <algorithm>
#include <fstream>

namespace reflgen::cli {
namespace {

namespace fs = std::filesystem;

std::string for_depfile(const std::string& file) {
    // Build tools fold ".." away, which is wrong after a link.
    const bool climbs = file.find("..") != std::string::npos;
    std::string text;
    for (const char byte : (climbs ? fs::weakly_canonical(fs::absolute(file)) : fs::absolute(file))
                               .generic_string()) {
        if (byte == ' ' || byte == '#' || byte == '$') {
            text += byte == '$' ? '$' : '\\';
        }
        text += byte;
    }
    return text;
}

} // namespace

void write_build_state(const fs::path& folder, const std::set<std::string>& inputs,
                       const std::set<std::string>& outputs, model::Diagnostics& diagnostics) {
    const fs::path stamp = folder / "stamp";
    std::ofstream depfile(folder / "inputs.d", std::ios::binary);
    depfile << for_depfile(stamp.string()) << ':';
    for (const auto* files : {&inputs, &outputs}) {
        for (const std::string& file : *files) {
            depfile << " \\\n  " << for_depfile(file);
        }
    }
    if (!(depfile << '\n').flush() || !(std::ofstream(stamp) << '\n').flush()) {
        diagnostics.error({folder.string()}, "cannot write to this folder");
    } else if (std::ranges::any_of(inputs, [](const std::string& file) {
                   return status_of(file).changed > start_of_run;
               })) {
        // The stamp would be newer than an edit that this run may have missed.
        fs::last_write_time(stamp, fs::last_write_time(stamp) -
                                       (std::chrono::system_clock::now() - start_of_run));
    }
}

} // namespace reflgen::cli
