// Unsaved work, when the program must end and nobody can be asked.
#pragma once

#include "editor/document/document.hpp"

namespace sandbox {

/// Leaves an autosave, or failing that a copy of the level in the temporary folder. It replaces no
/// other file, and says in the log where the work is.
reflgen::Result<void> rescue_unsaved_work(Document& document);

} // namespace sandbox
