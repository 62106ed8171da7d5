#pragma once

#include "scan/toolchain.hpp"
#include "scan/unit.hpp"

namespace reflgen::scan {

/// Some #include lines, parsed once for several headers.
struct Preamble {
    std::string path;
    /// All that it includes, beyond those of the one that it continues.
    std::deque<model::SourceFile> files{};
    const Preamble* base = nullptr;
    int length = 1;
};

/// Parses sources with one toolchain. Many threads may use it.
class Parser {
public:
    explicit Parser(const Toolchain& toolchain)
        : m_toolchain(toolchain), m_files(toolchain.search, toolchain.renamed_macros) {}

    [[nodiscard]] const Toolchain& toolchain() const { return m_toolchain; }
    source::Files& files() { return m_files; }

    /// The files that these #include lines name.
    source::FileList files_named_in(std::string_view lines);

    /// Those that the unit read, but for the compiler's own.
    source::FileList users_files_in(Unit& unit);

    /// Whose predefined macros the user's headers see.
    enum class Macros { Compilers, Clangs };

    /// The input's arguments are added to the toolchain's. The preamble may be null.
    Unit parse(Unit::Input input, const Preamble* preamble, Macros macros);

private:
    const Toolchain& m_toolchain;
    source::Files m_files;
};

} // namespace reflgen::scan
