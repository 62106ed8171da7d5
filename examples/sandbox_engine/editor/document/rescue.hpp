// Unsaved work, when the program must end and nobody can be asked.
#pragma once

#include "editor/document/document.hpp"

namespace sandbox {

/// Writes the level beside its file, as x.level.json.unsaved, or failing that in the temporary
/// folder. It replaces no file, and says in the log where the work is.
reflgen::Result<void> rescue_unsaved_work(Document& document);

/// Warns if such a file lies beside the level.
void mention_rescued_work(Document& document);

} // namespace sandbox
