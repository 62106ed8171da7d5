#pragma once

#include "editor/document/workspace.hpp"
#include "editor/viewport/viewport.hpp"

namespace sandbox {

/// Creates an object that stands on what is seen at this pixel, or in the middle of the view. With
/// no URL, it is an empty one.
void place_object(Workspace& workspace, const Viewport& viewport, const std::string& definition_url,
                  std::optional<glm::vec2> screen = std::nullopt);

} // namespace sandbox
