#pragma once

#include <string>
#include <vector>

namespace sandbox {

/// The owner of objects. Each object has one.
struct Level {
    /// Of its file. Empty for the transient level, whose objects are never saved.
    std::string url;
    /// Whether each object of its file has been spawned, and none is being unloaded.
    bool is_complete = false;
    /// Those that are out of play, and that a save must still hold: each an ObjectInstanceRes in
    /// binary.
    std::vector<std::string> absent_objects{};
};

} // namespace sandbox
