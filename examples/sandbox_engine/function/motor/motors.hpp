#pragma once

namespace sandbox {

class World;

/// Lets characters ride on moving scenery. Motors themselves tick with their objects.
void add_motor_module(World& world);

} // namespace sandbox
