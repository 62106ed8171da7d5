#include "scan/toolchain.hpp"

#include "scan/clang.hpp"
#include "scan/compiler_facts.hpp"
#include "scan/process.hpp"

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

Words in_dialect(Dialect dialect, Words clangs) {
    for (std::string& word : clangs) {
        word.insert(0, dialect == Dialect::Microsoft ? "-clang:" : "");
    }
    return clangs;
}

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
    const Dialect dialect = flags.dialect();
    std::optional<CompilerFacts> facts =
        ask_compiler(with(flags.compiler, flags.options), dialect, diagnostics);
    if (facts && facts->standard_date() < "2020") {
        // Generated code needs C++20, and the compiler may default to less.
        const Words standard{dialect == Dialect::Microsoft ? "-std:c++20" : "-std=c++20"};
        facts =
            ask_compiler(with(with(flags.compiler, standard), flags.options), dialect, diagnostics);
    }
    return facts;
}

/// Every libclang that knows a standard knows it by its working name.
std::string standard_flag(const CompilerFacts& compiler) {
    const std::string_view date = compiler.standard_date();
    const char* newer = date < "2024" ? "2b" : "2c";
    const bool is_strict =
        compiler.macros.contains("__STRICT_ANSI__") || compiler.macros.contains("_MSC_VER");
    return fmt::format("-std={}++{}", is_strict ? "c" : "gnu", date <= "202002L" ? "20" : newer);
}

Folders folders_with(const Toolchain& toolchain, const char* flag) {
    return ask_libclang(toolchain.arguments_with({flag})).value_or(CompilerFacts{}).angle_folders;
}

/// Headers such as <stddef.h> and <immintrin.h> work only with the compiler that they came with.
bool holds_built_in_headers(const fs::path& folder) {
    return fs::exists(folder / "stdarg.h") && !fs::exists(folder / "stdio.h");
}

/// Gives libclang the compiler's folders in its order, but with libclang's own built-in headers.
/// The compiler's come last, for those that libclang lacks, such as <omp.h>.
void use_folders_of(const CompilerFacts& compiler, Toolchain& toolchain) {
    const Folders given = folders_with(toolchain, "-nostdinc");
    const auto is_given = [&](const fs::path& folder) {
        return std::ranges::count(given, folder) > 0;
    };
    Folders built_in = folders_with(toolchain, "-nostdlibinc");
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
    toolchain.arguments = toolchain.arguments_with({"-nostdinc"});
    for (const fs::path& folder : own) {
        toolchain.search.compiler_folders.insert(folder);
        // Unlike -isystem, it comes after the folders that the environment names.
        toolchain.arguments = toolchain.arguments_with(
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
    toolchain.arguments = toolchain.arguments_with({"-fdollars-in-identifiers"});
}

/// Microsoft's library refuses a Clang that is older than itself, and may use what that lacks.
void allow_newer_library(Toolchain& toolchain) {
    toolchain.arguments.emplace_back("-D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH");
    for (const fs::path& folder : toolchain.search.compiler_folders) {
        if (fs::exists(folder / "yvals_core.h")) {
            toolchain.tolerated.push_back(folder.string());
        }
    }
}

} // namespace

Words Toolchain::arguments_with(const Words& more) const {
    return with(arguments, in_dialect(dialect, more));
}

bool Toolchain::has_rtti() const {
    // As pointee_table asks.
    return predefined_macros.contains(predefined_macros.contains("_MSC_VER") ? "_CPPRTTI"
                                                                             : "__cpp_rtti");
}

Toolchain find_toolchain(const Flags& flags, const Flags& scan_flags,
                         model::Diagnostics& diagnostics) {
    Toolchain toolchain;
    const Dialect dialect = toolchain.dialect = flags.dialect();
    toolchain.arguments =
        dialect == Dialect::Microsoft ? Words{"--driver-mode=cl", "-TP"} : Words{"-xc++"};
    // Unlike -w, -Wno-everything also silences the warnings that only Clang takes for errors.
    toolchain.arguments =
        toolchain.arguments_with({"-std=c++20", "-Wno-everything", "-ferror-limit=0",
                                  "-resource-dir", clang_resource_folder().string()});
    const std::optional<CompilerFacts> compiler = facts_of_compiler(flags, diagnostics);
    std::vector<Words> options = flags.options;
    if (compiler) {
        options.insert(options.begin(), {{"--target=" + compiler->target},
                                         in_dialect(dialect, {standard_flag(*compiler)})});
    }
    const CompilerFacts clang = add_accepted(options, toolchain.arguments);
    options = scan_flags.options;
    for (Words& option : options) {
        option = in_dialect(dialect, option);
    }
    const CompilerFacts scanner = add_accepted(options, toolchain.arguments);
    use_folders_of(compiler && !compiler->angle_folders.empty() ? *compiler : scanner, toolchain);
    if (scanner.macros.contains("_MSC_VER")) {
        allow_newer_library(toolchain);
    }
    const CompilerFacts result = add_accepted({}, toolchain.arguments);
    if (compiler) {
        rename_differing_macros(*compiler, clang, toolchain);
    }

    toolchain.forced_includes = flags.forced_includes + scan_flags.forced_includes;
    toolchain.search.quote_folders = result.quote_folders;
    toolchain.search.angle_folders = result.angle_folders;
    for (const fs::path& folder : flags.system_folders) {
        toolchain.search.system_folders.insert(fs::weakly_canonical(folder));
    }
    for (const auto& [name, definition] : result.macros) {
        toolchain.predefined_macros.insert(name);
    }
    return toolchain;
}

fs::path clang_resource_folder() {
    // It is relative if they are installed with us.
    return (own_executable().parent_path() / REFLGEN_CLANG_RESOURCE_DIR).lexically_normal();
}

std::string clang_version() { return take(clang_getClangVersion()); }

} // namespace reflgen::scan
