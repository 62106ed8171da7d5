// Names for new objects.
#pragma once

#include "function/framework/world.hpp"

#include <string>

namespace sandbox {

/// "Far island" for "asset/object/far_island.object.json", and "Object" for no URL.
std::string name_for_definition(const std::string& url);

/// The name itself if no object has it. Else its number, if any, becomes the next that is free.
std::string unused_name(World& world, const std::string& name);

} // namespace sandbox
