#pragma once

#include "model/diagnostics.hpp"
#include "model/settings.hpp"
#include "scan/unit.hpp"

#include <vector>

namespace reflgen::scan {

/// Clang's own errors in one unit.
class ClangErrors {
public:
    ClangErrors(Unit& unit, const model::Settings& settings);

    /// Says that a reflected declaration depends on this one, so that no error inside it is
    /// tolerated. Returns whether it has one.
    bool depend_on(CXCursor declaration);

    /// For what Clang has marked as invalid, where the error that caused it could be any.
    void tolerate_none();

    [[nodiscard]] bool is_empty() const { return m_errors.empty(); }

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
};

} // namespace reflgen::scan
