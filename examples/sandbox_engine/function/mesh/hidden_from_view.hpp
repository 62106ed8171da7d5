#pragma once

namespace sandbox {

/// Attached to an entity whose meshes are not to be drawn, such as one that the eye is inside.
struct HiddenFromView {};

} // namespace sandbox
