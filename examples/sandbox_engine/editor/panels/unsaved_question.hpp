#pragma once

#include "editor/document/workspace.hpp"

namespace sandbox {

/// A modal window, for as long as the workspace waits for an answer.
void draw_unsaved_question(Workspace& workspace);

} // namespace sandbox
