#include "scan/flags.hpp"

#include "scan/clang.hpp"
#include "scan/microsoft_flags.hpp"

#include <clang-c/CXCompilationDatabase.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace reflgen::scan {
namespace {

namespace fs = std::filesystem;

/// What begins each flag that would write a file, load code or modules, or turn a warning into an
/// error.
const Words unwanted =
    shell_words("-o --output -M -W -g -pedantic --pedantic -save-temps -fplugin -fpch- "
                "-include-pch --serialize-diagnostics -fdeps- -fmodule");

/// The flags that name a path. One comes before any that its name starts with.
const Words path_flags = shell_words(
    "--include-directory-after --include-directory -iquote -isystem -idirafter "
    "-iframework -isysroot --sysroot -I -F -include -imacros --include --imacros -imsvc");

/// Opens response files, and takes off the wrapping that passes a flag to the preprocessor.
void unwrap(const std::string& word, const fs::path& folder, int depth, Words& words, Flags& flags,
            model::Diagnostics& diagnostics) {
    constexpr int deepest = 32;
    if (word.starts_with('@')) {
        const std::string file =
            flags.response_files.emplace_back((folder / word.substr(1)).string());
        const Result<std::string> text = depth < deepest
                                             ? read_arguments_file(file)
                                             : Error("this response file includes itself");
        if (!text) {
            diagnostics.error({file}, text.error().cause());
        }
        const auto split = flags.dialect() == Dialect::Microsoft ? windows_words : shell_words;
        for (const std::string& inner : text ? split(*text) : Words()) {
            if (!diagnostics.failed()) {
                unwrap(inner, folder, depth + 1, words, flags, diagnostics);
            }
        }
    } else if (word.starts_with("-Wp,")) {
        for (std::size_t comma = word.find(','); comma != std::string::npos;) {
            const std::size_t start = comma + 1;
            comma = word.find(',', start);
            words.push_back(word.substr(start, comma - start));
        }
    } else {
        // CMake gives Clang its precompiled header as -Xclang -include -Xclang FILE.
        if (!words.empty() && (words.back() == "-Xclang" || words.back() == "-Xpreprocessor") &&
            (word.starts_with("-include") ||
             (words.size() > 1 && words.end()[-2].starts_with("-include")))) {
            words.pop_back();
        }
        words.push_back(word);
    }
}

/// A word that is no flag is the value of the flag before it.
std::vector<Words> gnu_options(const Words& words) {
    std::vector<Words> groups;
    for (const std::string& word : words) {
        const Words* last = groups.empty() ? nullptr : &groups.back();
        const bool is_passed_on = last != nullptr && last->size() == 1 &&
                                  (last->front().starts_with("-X") || last->front() == "-mllvm");
        if (word.starts_with('-') && !is_passed_on) {
            groups.push_back({word});
        } else if (last != nullptr) {
            groups.back().push_back(word);
        }
    }
    std::erase_if(groups, [](const Words& group) {
        return group[0] == "-c" || group[0] == "--" ||
               std::ranges::any_of(
                   unwanted, [&](std::string_view start) { return group[0].starts_with(start); });
    });
    return groups;
}

/// CMake's properties give precompiled headers with their quotes or angle brackets.
std::string include_line(const std::string& header) {
    const bool is_spelled = header.starts_with('<') || header.starts_with('"');
    return "#include " + (is_spelled ? header : '"' + header + '"') + '\n';
}

} // namespace

Dialect Flags::dialect() const {
    return std::ranges::any_of(compiler, is_microsoft_compiler) ? Dialect::Microsoft : Dialect::Gnu;
}

void Flags::add(const Words& flags, const fs::path& working_folder,
                model::Diagnostics& diagnostics) {
    Words words;
    for (const std::string& word : flags) {
        unwrap(word, working_folder, 0, words, *this, diagnostics);
    }
    const bool is_microsoft = dialect() == Dialect::Microsoft;
    for (const Words& group : is_microsoft ? microsoft_options(words) : gnu_options(words)) {
        const auto begins_flag = [&](std::string_view start) {
            return group[0].starts_with(start);
        };
        const auto known = std::ranges::find_if(path_flags, begins_flag);
        if (known == path_flags.end()) {
            options.push_back(group);
            continue;
        }
        std::string value = group[0].substr(known->size());
        value = value.empty() ? group.back() : value.substr(value.starts_with('=') ? 1 : 0);
        const fs::path path = working_folder / value;
        const std::string& flag = *known;
        if (flag.ends_with("include") || flag.ends_with("imacros")) {
            forced_includes += include_line(fs::exists(path) ? path.generic_string() : value);
            continue;
        }
        options.push_back(
            {is_microsoft && flag == "-isystem" ? "-external:I" : flag, path.string()});
        if (flag == "-isystem") {
            system_folders.push_back(path);
        }
        if (flag == "-I" || flag == "-isystem") {
            include_folders.push_back(path);
        }
    }
}

void Flags::add_from_database(const fs::path& build_folder, const fs::path& source,
                              model::Diagnostics& diagnostics) {
    const model::Location where{(build_folder / "compile_commands.json").string()};
    if (!fs::exists(where.file)) {
        diagnostics.error(where, "no such file; configure with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
        return;
    }
    CXCompilationDatabase_Error shown_by_having_no_commands{};
    const std::unique_ptr<void, void (*)(void*)> database(
        clang_CompilationDatabase_fromDirectory(build_folder.string().c_str(),
                                                &shown_by_having_no_commands),
        clang_CompilationDatabase_dispose);
    const std::unique_ptr<void, void (*)(void*)> commands(
        clang_CompilationDatabase_getCompileCommands(
            database.get(), fs::absolute(source).lexically_normal().string().c_str()),
        clang_CompileCommands_dispose);
    CXCompileCommand command = clang_CompileCommands_getCommand(commands.get(), 0);
    if (command == nullptr) {
        diagnostics.error(where, "it is not a compilation database with a C++ source");
        return;
    }
    Words words;
    for (unsigned index = 0; index < clang_CompileCommand_getNumArgs(command); ++index) {
        words.push_back(take(clang_CompileCommand_getArg(command, index)));
    }
    std::erase(words, take(clang_CompileCommand_getFilename(command)));
    // libclang adds these from the compiler's name, and GCC would refuse them.
    const std::string name = fs::path(words.at(0)).filename().string();
    std::erase_if(words, [&](const std::string& word) {
        return word.starts_with("--driver-mode=") ||
               (word.starts_with("--target=") && name.starts_with(word.substr(word.find('=') + 1)));
    });
    // Microsoft's flags may begin with '/', as a path does.
    const auto microsoft = std::ranges::find_if(words, is_microsoft_compiler);
    const auto first_flag =
        std::ranges::find_if(words, [](const std::string& word) { return word.starts_with('-'); });
    const auto rest = microsoft < first_flag ? microsoft + 1 : first_flag;
    compiler.assign(words.begin(), rest);
    add({rest, words.end()}, take(clang_CompileCommand_getDirectory(command)), diagnostics);
}

} // namespace reflgen::scan
