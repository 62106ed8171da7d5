#pragma once

#include "model/declarations.hpp"
#include "scan/unit.hpp"
#include "source/files.hpp"

namespace reflgen::scan {

/// Chooses the proofs for the classes of one unit.
class MemberChecks {
public:
    /// `project_files` are those whose macros the classes may use.
    MemberChecks(Unit& unit, source::Files& files, const source::FileList& project_files)
        : m_unit(unit), m_files(files), m_project_files(project_files) {}

    model::MemberCheck for_class(CXType type, const model::TypeDecl& read);

private:
    Unit& m_unit;
    source::Files& m_files;
    const source::FileList& m_project_files;
};

} // namespace reflgen::scan
