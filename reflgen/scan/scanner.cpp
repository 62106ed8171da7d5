#include "scan/scanner.hpp"

#include "scan/header_walker.hpp"
#include "source/annotated.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace reflgen::scan {
namespace {

/// Each pass sees one level deeper into templates that nothing has instantiated.
constexpr int most_passes = 24;

/// One way to read a header, in as many passes as its probes need.
class Attempt {
public:
    Attempt(const std::string& header, Parser& parser, const Preamble* preamble,
            Parser::Macros macros)
        : m_header(header), m_parser(parser), m_preamble(preamble), m_macros(macros),
          m_forced(parser.toolchain().forced_includes),
          m_project_files(parser.files().closure(parser.files_named_in(m_forced + include_line()),
                                                 source::Origin::Project)) {}

    model::ScannedHeader run(model::Diagnostics& diagnostics) {
        for (int pass = 0; pass < most_passes; ++pass) {
            if (model::ScannedHeader result; run_pass(result, diagnostics)) {
                return result;
            }
        }
        diagnostics.error({m_header}, fmt::format("templates nest more than {} deep; does one hold "
                                                  "a larger instance of itself?",
                                                  most_passes));
        return {};
    }

private:
    [[nodiscard]] std::string include_line() const {
        return fmt::format("#include \"{}\"\n", m_header);
    }

    /// Returns false if another is needed.
    bool run_pass(model::ScannedHeader& result, model::Diagnostics& diagnostics) {
        Unit::Input input{
            (m_preamble != nullptr ? "" : m_forced) + include_line() + m_probes.source(), {}};
        if (!m_probes.source().empty()) {
            input.arguments.emplace_back("-fno-access-control");
        }
        Unit unit = m_parser.parse(std::move(input), m_preamble, m_macros);
        if (!unit) {
            diagnostics.error({m_header}, "Clang crashed on this header; try a newer libclang");
            return true;
        }
        ClangErrors errors(unit, m_parser.toolchain().tolerated);
        if (!errors.is_unreadable()) {
            read_header(unit, errors, result);
        }
        errors.report(diagnostics);
        result.files = std::move(unit.files());
        return errors.is_unreadable() || !m_probes.has_new_questions();
    }

    void read_header(Unit& unit, ClangErrors& errors, model::ScannedHeader& result) {
        m_probes.read_answers(unit.top_level());
        result.file = unit.file_named(m_header);
        AnnotationReader annotations(unit);
        MemberChecks checks(unit, m_parser.files(), m_project_files);
        TypeReader types(unit, annotations, errors, m_probes, checks, result);
        HeaderWalker(unit, annotations, types, result).walk(unit.top_level());

        for (const CXCursor cursor : unit.top_level()) {
            if (cursor.kind != CXCursor_MacroExpansion || unit.file_of(cursor) != result.file ||
                !source::is_annotation_macro(name_of(cursor))) {
                continue;
            }
            const model::SourceFile* defined_in = unit.file_of(clang_getCursorReferenced(cursor));
            const Place place = expansion_place(clang_getCursorLocation(cursor));
            if (defined_in != nullptr && defined_in->path.ends_with("annotations.hpp") &&
                !annotations.was_taken(place)) {
                result.strays.push_back(unit.location(place));
            }
        }
    }

    const std::string& m_header;
    Parser& m_parser;
    const Preamble* m_preamble;
    Parser::Macros m_macros;
    const std::string& m_forced;
    source::FileList m_project_files;
    Probes m_probes;
};

bool refuse_module(const std::string& header, const source::File& file,
                   model::Diagnostics& diagnostics) {
    const std::string_view keyword = source::module_keyword_in(file);
    if (!keyword.empty()) {
        diagnostics.error(
            model::location_in(header, file.text,
                               static_cast<std::size_t>(keyword.data() - file.text.data())),
            "the scan cannot read C++20 modules; move the annotated types to a header among the "
            "target's sources, include that after 'module;', and export them with 'using'");
    }
    return !keyword.empty();
}

} // namespace

model::ScannedHeader scan_header(const std::string& header, Parser& parser,
                                 const Preamble* preamble, model::Diagnostics& diagnostics) {
    using enum Parser::Macros;
    if (refuse_module(header, parser.files().read(header), diagnostics)) {
        return {};
    }
    model::Diagnostics errors;
    model::ScannedHeader result = Attempt(header, parser, preamble, Compilers).run(errors);
    if (errors.failed() && (preamble != nullptr || !parser.toolchain().renamed_macros.empty())) {
        // The branch for GCC may hold what Clang cannot parse, so try its own. If that changes a
        // class's members, the generated code will not compile.
        model::Diagnostics plain_errors;
        model::ScannedHeader plain = Attempt(header, parser, nullptr, Clangs).run(plain_errors);
        if (!plain_errors.failed()) {
            return plain;
        }
    }
    diagnostics.merge(std::move(errors));
    return result;
}

} // namespace reflgen::scan
