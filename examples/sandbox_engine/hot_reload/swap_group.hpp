// No script may run against a layout that another no longer has.
#pragma once

#include "hot_reload/build.hpp"

#include <set>

namespace sandbox {

struct SwapGroup {
    /// They must be swapped in together.
    std::set<std::string> names;
    /// One that belongs with them and has no fitting build. While there is one, they must wait.
    std::string missing;
};

/// The fewest of the `waiting` builds that can replace `running` ones, with this one among them.
SwapGroup swap_group_of(const std::string& name, const ScriptBuilds& running,
                        const ScriptBuilds& waiting);

} // namespace sandbox
