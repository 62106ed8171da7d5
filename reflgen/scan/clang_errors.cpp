#include "scan/clang_errors.hpp"

#include "scan/probes.hpp"
#include "scan/toolchain.hpp"
#include "source/tokens.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace reflgen::scan {
namespace {

using Diagnostic = std::unique_ptr<void, void (*)(CXDiagnostic)>;

constexpr std::size_t most_notes = 4;
constexpr std::string_view not_tolerated =
    "tolerate_errors_in does not cover this, since a reflected declaration depends on it";

/// For C++ that the scan cannot read. Clang's own errors would then speak of other things.
std::string_view unsupported_feature(std::string_view message, std::string_view line) {
    const source::Tokens tokens = source::tokens_of(line);
    const auto has = [&](const source::Tokens& run) {
        return !std::ranges::search(tokens, run).empty();
    };
    if (has({"[", "[", "="})) {
        return "the scan cannot read C++26 annotations; give reflgen its words in META(...), and "
               "put other annotations in a macro that is empty when __REFLECTION_PARSER__ is "
               "defined";
    }
    if (!tokens.empty() && tokens[0] == "import" &&
        (message.starts_with("module") || message.starts_with("header file"))) {
        return "the scan cannot read C++20 modules; in an annotated header and all that it "
               "includes, use #include in place of import";
    }
    return {};
}

std::string_view line_at(Unit& unit, const Place& place) {
    const std::string_view text = unit.text_of(place.file);
    const std::string_view rest = text.substr(text.empty() ? 0 : place.offset - (place.column - 1));
    return rest.substr(0, rest.find('\n'));
}

/// What to do about the errors that are ours to explain. Empty for others.
std::string advice_for(std::string_view message) {
    if (message.ends_with(".gen.hpp' file not found")) {
        return "an annotated header cannot include generated code; include it from a source file";
    }
    if (message == "'stddef.h' file not found") {
        return "Clang's built-in headers should be in " +
               (clang_resource_folder() / "include").string() +
               "; install them, or give -resource-dir under 'flags' in reflgen.yaml";
    }
    for (const std::string_view macro : {"'CLASS'", "'STRUCT'", "'META'"}) {
        if (message.starts_with("unknown type name") && message.ends_with(macro)) {
            return "include <reflgen/annotations.hpp>";
        }
    }
    return {};
}

std::vector<model::Note> notes_of(Unit& unit, CXDiagnostic diagnostic) {
    std::vector<model::Note> notes;
    CXDiagnosticSet children = clang_getChildDiagnostics(diagnostic);
    for (unsigned index = 0; index < clang_getNumDiagnosticsInSet(children); ++index) {
        const Diagnostic child(clang_getDiagnosticInSet(children, index), clang_disposeDiagnostic);
        model::Note note{unit.location(written_place(clang_getDiagnosticLocation(child.get()))),
                         take(clang_getDiagnosticSpelling(child.get()))};
        const bool is_plumbing = note.where.file.empty() ||
                                 note.message.starts_with("expanded from") ||
                                 note.message.starts_with("in file included from");
        if (!is_plumbing && notes.size() < most_notes) {
            notes.push_back(std::move(note));
        }
    }
    return notes;
}

} // namespace

ClangErrors::ClangErrors(Unit& unit, const std::vector<std::string>& tolerated) : m_unit(unit) {
    CXDiagnosticSet all = clang_getDiagnosticSetFromTU(unit.get());
    for (unsigned index = 0; index < clang_getNumDiagnosticsInSet(all); ++index) {
        const Diagnostic diagnostic(clang_getDiagnosticInSet(all, index), clang_disposeDiagnostic);
        const Place place = written_place(clang_getDiagnosticLocation(diagnostic.get()));
        std::string message = take(clang_getDiagnosticSpelling(diagnostic.get()));
        if (clang_getDiagnosticSeverity(diagnostic.get()) < CXDiagnostic_Error ||
            Probes::is_in_guess(clang_getDiagnosticLocation(diagnostic.get()))) {
            continue;
        }
        const model::SourceFile* file = unit.file(place.file);
        const bool is_tolerated =
            file != nullptr && std::ranges::any_of(tolerated, [&](const auto& in) {
                return source::lies_in(file->path, in);
            });
        if (const std::string_view cause = unsupported_feature(message, line_at(unit, place));
            !cause.empty() && !is_tolerated) {
            m_errors = {
                {file, place.offset, {unit.location(place), std::string(cause)}, {}, false}};
            m_is_unreadable = true;
            return;
        }
        std::vector<model::Note> notes = notes_of(unit, diagnostic.get());
        if (std::string advice = advice_for(message); !advice.empty()) {
            notes.push_back({{}, std::move(advice)});
        }
        m_errors.push_back({file,
                            place.offset,
                            {unit.location(place), std::move(message)},
                            std::move(notes),
                            is_tolerated});
    }
}

bool ClangErrors::depend_on(CXCursor declaration) {
    if (m_errors.empty()) {
        return false;
    }
    const CXSourceRange extent = clang_getCursorExtent(declaration);
    const Place start = expansion_place(clang_getRangeStart(extent));
    const Place end = expansion_place(clang_getRangeEnd(extent));
    bool has_error = false;
    for (Error& error : m_errors) {
        if (error.file == m_unit.file(start.file) && error.offset >= start.offset &&
            error.offset <= end.offset) {
            has_error = true;
            if (std::exchange(error.is_tolerated, false)) {
                error.notes.push_back({{}, std::string(not_tolerated)});
            }
        }
    }
    return has_error;
}

void ClangErrors::tolerate_none() {
    if (std::ranges::all_of(m_errors, &Error::is_tolerated)) {
        for (Error& error : m_errors) {
            error.is_tolerated = false;
            error.notes.push_back({{}, std::string(not_tolerated)});
        }
    }
}

void ClangErrors::report(model::Diagnostics& diagnostics) const {
    for (const Error& error : m_errors) {
        if (!error.is_tolerated) {
            diagnostics.error(error.main.where, error.main.message, error.notes);
        }
    }
}

} // namespace reflgen::scan
