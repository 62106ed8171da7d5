#include "scan/compiler_facts.hpp"

#include "model/text.hpp"
#include "scan/clang_errors.hpp"
#include "scan/process.hpp"
#include "scan/temporary_file.hpp"

#include <fmt/format.h>

#include <iostream>
#include <sstream>

namespace reflgen::scan {
namespace {

namespace fs = std::filesystem;

/// Reads what -v and -dM print.
CompilerFacts read_facts(const std::string& printed) {
    CompilerFacts facts;
    std::vector<fs::path>* folders = nullptr;
    std::istringstream lines(printed);
    for (std::string whole; std::getline(lines, whole);) {
        std::string_view line = model::trim_right(whole);
        const auto take = [&](std::string_view start) {
            const bool matches = line.starts_with(start);
            line.remove_prefix(matches ? start.size() : 0);
            return matches;
        };
        if (folders != nullptr && take(" ")) {
            folders->push_back(fs::weakly_canonical(line.substr(0, line.find(" (framework"))));
            continue;
        }
        folders = nullptr;
        if (take("#include ")) {
            folders = line.starts_with('<') ? &facts.angle_folders : &facts.quote_folders;
        } else if (take("#define ")) {
            const std::string_view head = line.substr(0, line.find(' '));
            const std::string_view name = head.substr(0, head.find('('));
            facts.macros[std::string(name)] = fmt::format("{}={}", head.substr(name.size()),
                                                          model::trim(line.substr(head.size())));
        } else if (take("Target: ")) {
            facts.target = line;
        } else if (take("Selected GCC installation: ")) {
            facts.gcc_folder = fs::weakly_canonical(line);
        }
    }
    return facts;
}

/// As -dM would print them.
std::string definitions_in(const Unit& unit) {
    std::string lines;
    for (const CXCursor cursor : unit.top_level()) {
        CXToken* tokens = nullptr;
        unsigned count = 0;
        clang_tokenize(unit.get(), clang_getCursorExtent(cursor), &tokens, &count);
        bool is_in_head = clang_Cursor_isMacroFunctionLike(cursor) != 0;
        lines += "\n#define ";
        for (unsigned index = 0; index < count; ++index) {
            lines += take(clang_getTokenSpelling(unit.get(), tokens[index]));
            is_in_head = is_in_head && !lines.ends_with(')');
            lines += is_in_head ? "" : " ";
        }
        clang_disposeTokens(unit.get(), tokens, count);
    }
    return lines;
}

/// cl has a program for each target, and names that only by a macro.
std::string microsoft_target(const CompilerFacts& facts) {
    const auto version = facts.macros.find("_MSC_VER");
    // _M_ARM64EC comes with _M_X64.
    for (const auto& [macro, processor] : {std::pair{"_M_ARM64EC", "arm64ec"},
                                           {"_M_ARM64", "aarch64"},
                                           {"_M_X64", "x86_64"},
                                           {"_M_IX86", "i686"}}) {
        if (facts.macros.contains(macro) && version != facts.macros.end()) {
            return fmt::format("{}-pc-windows-msvc{}.{}", processor, version->second.substr(1, 2),
                               version->second.substr(3));
        }
    }
    return {};
}

/// Runs the command with each of these flags, until it prints its macros.
std::optional<CompilerFacts> first_answer(const Words& command,
                                          const std::vector<Words>& questions) {
    for (Words question : questions) {
        question.insert(question.begin(), command.begin(), command.end());
        const Printed printed = run_program(question);
        if (CompilerFacts facts = read_facts(printed.text);
            printed.has_succeeded && facts.macros.contains("__cplusplus")) {
            facts.target = facts.target.empty() ? microsoft_target(facts) : facts.target;
            return facts;
        }
    }
    return std::nullopt;
}

} // namespace

std::string_view CompilerFacts::standard_date() const {
    // Unless it is told otherwise, cl keeps __cplusplus at 1997.
    const char* name = macros.contains("_MSVC_LANG") ? "_MSVC_LANG" : "__cplusplus";
    return std::string_view(macros.at(name)).substr(1);
}

std::optional<CompilerFacts> ask_compiler(const Words& command, Dialect dialect,
                                          model::Diagnostics& diagnostics) {
    std::optional<CompilerFacts> facts;
    Words plain = command;
    std::optional<TemporaryFile> empty;
    if (dialect == Dialect::Microsoft) {
        const std::string source = "-Tp" + empty.emplace("").path();
        // Each of cl and clang-cl passes over the other's flags.
        facts = first_answer(command, {{"-nologo", "-EP", "-Zc:preprocessor", "-PD", source},
                                       {"-E", "-clang:-dM", "-v", source}});
        plain.insert(plain.end(), {"-nologo", "-EP", source});
    } else {
        facts = first_answer(command, {{"-xc++", "-E", "-dM", "-v", "-"}});
        plain.insert(plain.end(), {"-xc++", "-E", "-dM", "-"});
    }
    if (!facts) {
        // Without -v, it says only what is wrong.
        const std::string complaint = run_program(plain).text;
        diagnostics.warning(
            {}, fmt::format("the scan uses Clang's macros and folders, since '{}' did "
                            "not tell its own: {}",
                            command.front(), complaint.substr(0, complaint.find_first_of("\r\n"))));
    }
    return facts;
}

std::optional<CompilerFacts> ask_libclang(const Words& arguments) {
    CompilerFacts facts = read_facts(libclang_report(arguments));
    return facts.macros.empty() ? std::nullopt : std::optional(std::move(facts));
}

void print_libclang_facts(Words arguments) {
    arguments.emplace_back("-v");
    if (Unit unit({"", std::move(arguments)}); unit) {
        std::cerr << (ClangErrors(unit, {}).is_empty() ? definitions_in(unit) : "") << '\n';
    }
}

} // namespace reflgen::scan
