#include "scan/microsoft_flags.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace reflgen::scan {
namespace {

/// The flags whose value may be the next word, each with the name that it is given.
constexpr std::array<std::pair<std::string_view, std::string_view>, 16> flags_with_values{{
    {"D", "-D"},
    {"U", "-U"},
    {"I", "-I"},
    {"FI", "-include"},
    {"external:I", "-isystem"},
    {"imsvc", "-imsvc"},
    // reflgen_add gives these two for a target's properties.
    {"include", "-include"},
    {"isystem", "-isystem"},
    {"Xclang", "-Xclang"},
    {"mllvm", "-mllvm"},
    {"target", "-target"},
    {"vctoolsdir", "-vctoolsdir"},
    {"vctoolsversion", "-vctoolsversion"},
    {"winsdkdir", "-winsdkdir"},
    {"winsdkversion", "-winsdkversion"},
    {"winsysroot", "-winsysroot"},
}};

/// What begins each flag that would write a file, load code or modules, or choose a language or
/// warnings.
bool is_unwanted(std::string_view name) {
    static const Words starts =
        shell_words("F Y W w T E P MP Zi ZI Z7 Zs analyze doc external: experimental:log "
                    "showIncludes sourceDependencies scanDependencies interface internalPartition "
                    "ifc reference headerUnit exportHeader fplugin fmodule clang:-M clang:-o");
    const auto begins_name = [&](std::string_view start) { return name.starts_with(start); };
    return name == "c" || (std::ranges::any_of(starts, begins_name) && !begins_name("EH") &&
                           !begins_name("external:env:"));
}

} // namespace

bool is_microsoft_compiler(std::string_view program) {
    std::string name(program.substr(program.find_last_of("/\\") + 1));
    std::ranges::transform(name, name.begin(), [](unsigned char byte) {
        return static_cast<char>(std::tolower(byte));
    });
    name.resize(name.size() - (name.ends_with(".exe") ? 4 : 0));
    name.resize(name.find_last_not_of("-.0123456789") + 1);
    return name == "cl" || name.ends_with("-cl");
}

std::vector<Words> microsoft_options(const Words& words) {
    std::vector<Words> options;
    for (auto next = words.begin(); next != words.end();) {
        const std::string& word = *next++;
        if (word == "--" || word.substr(std::min<std::size_t>(word.size(), 1)) == "link") {
            break;
        }
        if (!word.starts_with('-') && !word.starts_with('/')) {
            continue;
        }
        const std::string name = word.substr(1);
        const auto known = std::ranges::find_if(
            flags_with_values, [&](const auto& flag) { return name.starts_with(flag.first); });
        if (known != flags_with_values.end()) {
            const bool is_joined = name.size() > known->first.size() || next == words.end();
            options.push_back({std::string(known->second),
                               is_joined ? name.substr(known->first.size()) : *next++});
        } else if (is_unwanted(name)) {
            // As in `/Fo: x.obj`.
            next += name.ends_with(':') && next != words.end() ? 1 : 0;
        } else {
            options.push_back({'-' + name});
        }
    }
    return options;
}

} // namespace reflgen::scan
