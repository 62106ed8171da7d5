#include "scan/compiler_facts.hpp"

#include "model/text.hpp"
#include "scan/clang_errors.hpp"
#include "scan/process.hpp"

#include <fmt/format.h>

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

} // namespace

std::optional<CompilerFacts> ask_compiler(const Words& command, model::Diagnostics& diagnostics) {
    Words question = command;
    question.insert(question.end(), {"-xc++", "-E", "-dM", "-v", "-"});
    const Printed printed = run_program(question);
    if (CompilerFacts facts = read_facts(printed.text);
        printed.has_succeeded && facts.macros.contains("__cplusplus")) {
        return facts;
    }
    // Without -v, it says only what is wrong.
    question.erase(question.end() - 2);
    const std::string complaint = run_program(question).text;
    diagnostics.warning({},
                        fmt::format("the scan uses Clang's macros and folders, since '{}' did "
                                    "not tell its own: {}",
                                    command.front(), complaint.substr(0, complaint.find('\n'))));
    return std::nullopt;
}

std::optional<CompilerFacts> ask_libclang(Words arguments) {
    arguments.emplace_back("-v");
    std::string definitions;
    const std::string printed = error_output_of([&] {
        if (Unit unit({"", arguments}); unit && ClangErrors(unit, {}).is_empty()) {
            definitions = definitions_in(unit);
        }
    });
    return definitions.empty() ? std::nullopt : std::optional(read_facts(printed + definitions));
}

} // namespace reflgen::scan
