#pragma once

#include "scan/unit.hpp"

namespace reflgen::scan {

/// Chooses the proofs for a class. `project_files` are those whose macros it may use.
model::MemberCheck member_check_for(CXType type, const model::TypeDecl& read, Unit& unit,
                                    const source::FileList& project_files);

} // namespace reflgen::scan
