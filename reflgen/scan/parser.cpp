#include "scan/parser.hpp"

#include <algorithm>

namespace reflgen::scan {

source::FileList Parser::files_named_in(std::string_view lines) {
    source::FileList found;
    for (const std::string_view token : source::tokens_of(lines)) {
        const std::string_view name =
            source::is_directive(token) ? source::Directive(token).header_name(0) : "";
        if (const auto path = name.empty() ? "" : m_toolchain.search.find(name, "./source");
            !path.empty()) {
            found.push_back(&m_files.read(path));
        }
    }
    return found;
}

source::FileList Parser::users_files_in(Unit& unit) {
    source::FileList found;
    for (const model::SourceFile& file : unit.files()) {
        if (m_toolchain.search.origin_of(std::filesystem::weakly_canonical(file.path)) !=
            source::Origin::Compiler) {
            found.push_back(&m_files.read(file.path));
        }
    }
    return found;
}

Unit Parser::parse(Unit::Input input, const Preamble* preamble, Macros macros) {
    if (preamble != nullptr) {
        input.arguments.insert(input.arguments.end(), {"-include-pch", preamble->path});
    }
    input.arguments = m_toolchain.arguments_with(input.arguments);
    if (macros == Macros::Clangs || m_toolchain.renamed_macros.empty()) {
        return Unit(std::move(input));
    }
    const auto add_renamed = [&](const source::File* file) {
        if (!file->renamed_text.empty() && std::ranges::count(input.renamed, file) == 0) {
            input.renamed.push_back(file);
        }
    };
    std::ranges::for_each(m_files.closure(files_named_in(input.source), source::Origin::System),
                          add_renamed);
    for (;;) {
        // An #include of a macro leads to files that the text does not show.
        Unit unit(input);
        const std::size_t count = input.renamed.size();
        std::ranges::for_each(users_files_in(unit), add_renamed);
        if (input.renamed.size() == count) {
            return unit;
        }
    }
}

} // namespace reflgen::scan
