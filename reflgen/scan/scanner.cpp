#include "scan/scanner.hpp"

#include "scan/type_reader.hpp"
#include "source/annotated.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace reflgen::scan {
namespace {

/// Each pass sees one level deeper into templates that nothing has instantiated.
constexpr int most_passes = 24;

/// The runtime's own headers only use the traits, or give them to types that the scan knows.
bool specializes_adapter(const source::File* file) {
    const std::filesystem::path folder = std::filesystem::path(file->record.path).parent_path();
    const bool is_ours = folder.parent_path().filename() == "reflgen" &&
                         (folder.filename() == "detail" || folder.filename() == "std");
    return !is_ours && file->text.find("AdapterTraits<") != std::string::npos;
}

/// In as many passes as its probes need.
model::ScannedHeader read_header(const std::string& header, const model::Settings& settings,
                                 Parser& parser, const Preamble* preamble, Parser::Macros macros,
                                 model::Diagnostics& diagnostics) {
    const std::string line = "#include \"" + header + "\"\n";
    const std::string alone = parser.toolchain().forced_includes + line;
    const source::FileList project_files =
        parser.files().closure(parser.files_named_in(alone), source::Origin::Project);
    Probes probes;
    probes.seeks_adapters = std::ranges::any_of(
        parser.files().closure(project_files, source::Origin::System), specializes_adapter);
    for (int pass = 0; pass < most_passes; ++pass) {
        Unit unit = parser.parse({(preamble != nullptr ? line : alone) + probes.source(),
                                  pass > 0 ? Words{"-fno-access-control"} : Words{}},
                                 preamble, macros);
        if (!unit) {
            diagnostics.error({header}, "Clang crashed on this header; try a newer libclang");
            return {};
        }
        model::ScannedHeader result;
        ClangErrors errors(unit, parser.toolchain().tolerated);
        probes.read_answers(unit.top_level());
        if (!errors.is_unreadable()) {
            result.file = unit.file_named(header);
            AnnotationReader annotations(unit, settings);
            TypeReader types(unit, annotations, errors, probes, project_files, result,
                             parser.toolchain().is_for_lock);
            walk_header(unit, annotations, types, result);
        }
        errors.report(diagnostics);
        if (!probes.has_new_questions()) {
            result.files = std::move(unit.files());
            for (const source::File* file : project_files) {
                result.files.emplace_back(file->record).may_be_skipped = true;
            }
            return result;
        }
    }
    diagnostics.error(
        {header},
        fmt::format("templates nest more than {} deep; does one hold a larger instance of itself?",
                    most_passes));
    return {};
}

/// Its types, and their fields, methods and enumerators.
std::set<std::string> names_in(const model::ScannedHeader& header) {
    std::set<std::string> names;
    for (const model::TypeDecl& type : header.declarations) {
        const auto add = [&](const model::Declared& part) {
            names.insert(type.name + '.' + part.name);
        };
        add(type);
        std::ranges::for_each(type.fields, add);
        std::ranges::for_each(type.methods, add);
        std::ranges::for_each(type.enumerators, add);
    }
    return names;
}

} // namespace

model::ScannedHeader scan_header(const std::string& header, const model::Settings& settings,
                                 Parser& parser, const Preamble* preamble,
                                 model::Diagnostics& diagnostics) {
    using enum Parser::Macros;
    const std::string& text = parser.files().read(header).text;
    if (const std::optional<std::size_t> offset = source::module_declaration_in(text)) {
        diagnostics.error(
            model::location_in(header, text, *offset),
            "the scan cannot read C++20 modules; move the annotated types to a header among the "
            "target's sources, include that after 'module;', and export them with 'using'");
        return {};
    }
    model::Diagnostics errors;
    model::ScannedHeader result =
        read_header(header, settings, parser, preamble, Compilers, errors);
    if (errors.failed() && preamble != nullptr) {
        return scan_header(header, settings, parser, nullptr, diagnostics);
    }
    if (errors.failed() && result.file != nullptr && !parser.toolchain().renamed_macros.empty()) {
        // The branch for GCC may hold what Clang cannot parse, so try its own, if that loses
        // nothing. What it adds will not compile.
        model::Diagnostics plain_errors;
        model::ScannedHeader plain =
            read_header(header, settings, parser, nullptr, Clangs, plain_errors);
        if (!plain_errors.failed() && std::ranges::includes(names_in(plain), names_in(result))) {
            std::ranges::copy(result.files, std::back_inserter(plain.files));
            return plain;
        }
    }
    diagnostics.merge(std::move(errors));
    return result;
}

} // namespace reflgen::scan
