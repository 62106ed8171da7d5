// A libclang.dll for Wine, made of Linux's libclang. It changes the calling convention, and turns
// the paths of drive Z: into Linux's.
#include <clang-c/CXCompilationDatabase.h>
#include <clang-c/Index.h>

#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace {

/// Takes an argument, or source text with #include lines.
std::string with_linux_paths(std::string text) {
    for (std::size_t at = 0; (at = text.find("Z:", at)) != std::string::npos;) {
        text.erase(at, 2);
    }
    std::ranges::replace(text, '\\', '/');
    return text;
}

template <auto Function> struct Bridge;

template <class Result, class... Arguments, Result (*Function)(Arguments...)>
struct Bridge<Function> {
    [[gnu::ms_abi]] static Result call(Arguments... arguments) { return Function(arguments...); }
};

template <> struct Bridge<clang_visitChildren> {
    using Visitor = CXChildVisitResult(__attribute__((ms_abi)) *)(CXCursor, CXCursor, void*);

    [[gnu::ms_abi]] static unsigned call(CXCursor parent, Visitor visit, void* state) {
        std::pair both(visit, state);
        const auto pass_on = [](CXCursor child, CXCursor its_parent, void* given) {
            const auto [visitor, its_state] = *static_cast<decltype(both)*>(given);
            return visitor(child, its_parent, its_state);
        };
        return clang_visitChildren(parent, pass_on, &both);
    }
};

template <> struct Bridge<clang_Type_visitFields> {
    using Visitor = CXVisitorResult(__attribute__((ms_abi)) *)(CXCursor, void*);

    [[gnu::ms_abi]] static unsigned call(CXType record, Visitor visit, void* state) {
        std::pair both(visit, state);
        const auto pass_on = [](CXCursor field, void* given) {
            const auto [visitor, its_state] = *static_cast<decltype(both)*>(given);
            return visitor(field, its_state);
        };
        return clang_Type_visitFields(record, pass_on, &both);
    }
};

template <> struct Bridge<clang_getFile> {
    [[gnu::ms_abi]] static CXFile call(CXTranslationUnit unit, const char* path) {
        return clang_getFile(unit, with_linux_paths(path).c_str());
    }
};

template <> struct Bridge<clang_saveTranslationUnit> {
    [[gnu::ms_abi]] static int call(CXTranslationUnit unit, const char* path, unsigned options) {
        return clang_saveTranslationUnit(unit, with_linux_paths(path).c_str(), options);
    }
};

template <> struct Bridge<clang_parseTranslationUnit2> {
    /// There, a long has 32 bits.
    struct UnsavedFile {
        const char* name;
        const char* text;
        std::uint32_t size;
    };

    [[gnu::ms_abi]] static CXErrorCode call(CXIndex index, const char* source,
                                            const char* const* given, int count,
                                            const UnsavedFile* unsaved, unsigned unsaved_count,
                                            unsigned options, CXTranslationUnit* unit) {
        std::deque<std::string> texts;
        const auto converted = [&](std::string text) {
            return texts.emplace_back(with_linux_paths(std::move(text))).c_str();
        };
        std::vector<const char*> arguments(given, given + count);
        std::ranges::transform(arguments, arguments.begin(), converted);
        // The first is the source.
        const char* lines = converted({unsaved[0].text, unsaved[0].size});
        std::vector<CXUnsavedFile> files{{source, lines, texts.back().size()}};
        for (unsigned at = 1; at < unsaved_count; ++at) {
            files.push_back({converted(unsaved[at].name), unsaved[at].text, unsaved[at].size});
        }
        // Wine gives Linux's code a child's standard output, but not its standard error.
        if (std::string_view(arguments.back()) == "-v") {
            dup2(STDOUT_FILENO, STDERR_FILENO);
        }
        return clang_parseTranslationUnit2(index, source, arguments.data(), count, files.data(),
                                           unsaved_count, options, unit);
    }
};

} // namespace

// The export needs a plain name, so each is a jump to its bridge.
#define FORWARD(name)                                                                    \
    extern "C" [[gnu::visibility("hidden")]] const auto to_##name = &Bridge<name>::call; \
    asm(".text\n.globl windows_" #name "\nwindows_" #name ": jmp *to_" #name "(%rip)");
#include "calls.inc"
