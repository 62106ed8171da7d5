#pragma once

#include "hot_reload/abi.hpp"

#include <reflgen/type.hpp>

namespace sandbox {

/// Another script's type, if it really lies in memory as its public header says. It does not if
/// members that are not reflected stand in the way.
reflgen::Result<const reflgen::Type*> find_import(const char* name, const SandboxSeenClass* header);

} // namespace sandbox
