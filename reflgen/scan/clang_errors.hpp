#pragma once

#include "model/diagnostics.hpp"
#include "scan/unit.hpp"

#include <vector>

namespace reflgen::scan {

/// Clang's own errors in one unit.
class ClangErrors {
public:
    /// `tolerated` holds files and folders, with links resolved.
    ClangErrors(Unit& unit, const std::vector<std::string>& tolerated);

    /// Says that a reflected declaration depends on this one, so that no error inside it is
    /// tolerated. Returns whether it has one.
    bool depend_on(CXCursor declaration);

    /// For what Clang has marked as invalid, where the error that caused it could be any.
    void tolerate_none();

    [[nodiscard]] bool is_empty() const { return m_errors.empty(); }

    /// Whether the unit uses C++ that the scan cannot read. That is then its only error.
    [[nodiscard]] bool is_unreadable() const { return m_is_unreadable; }

    void report(model::Diagnostics& diagnostics) const;

private:
    struct Error {
        const model::SourceFile* file;
        unsigned offset;
        model::Note main;
        std::vector<model::Note> notes;
        bool is_tolerated;
    };

    Unit& m_unit;
    std::vector<Error> m_errors;
    bool m_is_unreadable = false;
};

} // namespace reflgen::scan
