#include "frame.glsl"
#include "placement.glsl"

layout(push_constant) uniform Pass { uint cascade; };

layout(location = 0) in vec3 position;

void main() {
    vec3 world_position = mesh_to_world() * vec4(position, 1.0);
    gl_Position = frame.world_to_cascade[cascade] * vec4(world_position, 1.0);
}
