#include "scan/toolchain.hpp"

#include "scan/clang.hpp"
#include "scan/compiler_facts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace reflgen::scan {
namespace {

namespace fs = std::filesystem;
using Folders = std::vector<fs::path>;

Words with(Words words, std::span<const Words> options) {
    for (const Words& option : options) {
        words.insert(words.end(), option.begin(), option.end());
    }
    return words;
}

Words with(Words words, const Words& option) { return with(std::move(words), {&option, 1}); }

/// Adds those that libclang takes, since the rest are for the user's compiler alone. Returns what
/// libclang then knows.
CompilerFacts add_accepted(std::span<const Words> options, Words& arguments) {
    if (std::optional<CompilerFacts> facts = ask_libclang(with(arguments, options))) {
        arguments = with(std::move(arguments), options);
        return *std::move(facts);
    }
    if (options.empty()) {
        throw std::runtime_error("libclang cannot start");
    }
    const std::size_t half = options.size() / 2;
    if (half > 0) {
        add_accepted(options.first(half), arguments);
    }
    return add_accepted(options.subspan(std::max<std::size_t>(half, 1)), arguments);
}

std::optional<CompilerFacts> facts_of_compiler(const Flags& flags,
                                               model::Diagnostics& diagnostics) {
    if (flags.compiler.empty()) {
        return std::nullopt;
    }
    std::optional<CompilerFacts> facts =
        ask_compiler(with(flags.compiler, flags.options), diagnostics);
    if (facts && facts->macros.at("__cplusplus") < "=2020") {
        // Generated code needs C++20, and the compiler may default to less.
        facts = ask_compiler(with(with(flags.compiler, Words{"-std=c++20"}), flags.options),
                             diagnostics);
    }
    return facts;
}

/// Every libclang that knows a standard knows it by its working name.
std::string standard_flag(const CompilerFacts& compiler) {
    const std::string& date = compiler.macros.at("__cplusplus");
    const char* newer = date < "=2024" ? "2b" : "2c";
    return fmt::format("-std={}++{}", compiler.macros.contains("__STRICT_ANSI__") ? "c" : "gnu",
                       date < "=2021" ? "20" : newer);
}

Folders folders_with(const Words& arguments, const char* flag) {
    return ask_libclang(with(arguments, Words{flag})).value_or(CompilerFacts{}).angle_folders;
}

/// Headers such as <stddef.h> and <immintrin.h> work only with the compiler that they came with.
bool holds_built_in_headers(const fs::path& folder) {
    return fs::exists(folder / "stdarg.h") && !fs::exists(folder / "stdio.h");
}

/// Gives libclang the compiler's folders in its order, but with libclang's own built-in headers.
/// The compiler's come last, for those that libclang lacks, such as <omp.h>.
void use_folders_of(const CompilerFacts& compiler, Toolchain& toolchain) {
    const Folders given = folders_with(toolchain.arguments, "-nostdinc");
    const auto is_given = [&](const fs::path& folder) {
        return std::ranges::count(given, folder) > 0;
    };
    Folders built_in = folders_with(toolchain.arguments, "-nostdlibinc");
    std::erase_if(built_in, is_given);
    // The flags' folders come first. One that is also the compiler's stays among those.
    Folders own(std::ranges::find_if_not(compiler.angle_folders, is_given),
                compiler.angle_folders.end());
    fs::path last = compiler.gcc_folder.empty() ? "" : compiler.gcc_folder / "include";
    if (const auto theirs = std::ranges::find_if(own, holds_built_in_headers);
        theirs != own.end()) {
        if (std::ranges::count(built_in, *theirs) == 0) {
            last = *theirs;
        }
        own.insert(own.erase(theirs), built_in.begin(), built_in.end());
    }
    if (!last.empty() && !own.empty()) {
        own.push_back(last);
        toolchain.tolerated.push_back(last.string());
    }
    toolchain.arguments.emplace_back("-nostdinc");
    for (const fs::path& folder : own) {
        toolchain.search.compiler_folders.insert(folder);
        // Unlike -isystem, it comes after the folders that the environment names.
        toolchain.arguments =
            with(std::move(toolchain.arguments),
                 folder.filename() == "Frameworks"
                     ? Words{"-iframework", folder.string()}
                     : Words{"-Xclang", "-internal-isystem", "-Xclang", folder.string()});
    }
}

void rename_differing_macros(const CompilerFacts& compiler, const CompilerFacts& clang,
                             Toolchain& toolchain) {
    const auto unspaced = [](std::string text) {
        std::erase(text, ' ');
        return text;
    };
    for (const auto& [name, definition] : clang.macros) {
        if (!compiler.macros.contains(name)) {
            toolchain.renamed_macros.insert(name);
        }
    }
    for (const auto& [name, definition] : compiler.macros) {
        const auto ours = clang.macros.find(name);
        if (ours == clang.macros.end() || unspaced(ours->second) != unspaced(definition)) {
            toolchain.renamed_macros.insert(name);
            toolchain.arguments.push_back(fmt::format("-D${}{}", name.substr(1), definition));
        }
    }
    toolchain.arguments.emplace_back("-fdollars-in-identifiers");
}

} // namespace

Toolchain find_toolchain(const Flags& flags, const Flags& scan_flags,
                         model::Diagnostics& diagnostics) {
    Toolchain toolchain;
    // Unlike -w, -Wno-everything also silences the warnings that only Clang takes for errors.
    toolchain.arguments = {"-xc++",           "-std=c++20",    "-Wno-everything",
                           "-ferror-limit=0", "-resource-dir", REFLGEN_CLANG_RESOURCE_DIR};
    const std::optional<CompilerFacts> compiler = facts_of_compiler(flags, diagnostics);
    std::vector<Words> options = flags.options;
    if (compiler) {
        options.insert(options.begin(),
                       {{"--target=" + compiler->target}, {standard_flag(*compiler)}});
    }
    const CompilerFacts clang = add_accepted(options, toolchain.arguments);
    const CompilerFacts scanner = add_accepted(scan_flags.options, toolchain.arguments);
    use_folders_of(compiler.value_or(scanner), toolchain);
    const CompilerFacts result = add_accepted({}, toolchain.arguments);
    if (compiler) {
        rename_differing_macros(*compiler, clang, toolchain);
    }

    toolchain.forced_includes = flags.forced_includes + scan_flags.forced_includes;
    toolchain.search.quote_folders = result.quote_folders;
    toolchain.search.angle_folders = result.angle_folders;
    for (const Words& option : flags.options) {
        if (option[0] == "-isystem") {
            toolchain.search.system_folders.insert(fs::weakly_canonical(option[1]));
        }
    }
    for (const auto& [name, definition] : result.macros) {
        toolchain.predefined_macros.insert(name);
    }
    return toolchain;
}

std::string clang_version() { return take(clang_getClangVersion()); }

} // namespace reflgen::scan
