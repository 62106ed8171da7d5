#version 450
// In place of mesh.vert: one input is new, one is wider, two are gone and all have moved.
#include "frame.glsl"
#include "placement.glsl"

layout(location = 1) in int lift;
layout(location = 3) in vec3 normal;
layout(location = 6) in vec4 position;

layout(location = 1) out vec3 world_normal;
layout(location = 2) out vec4 world_tangent;
layout(location = 3) out vec2 surface_uv;

void main() {
    vec3 world_position = mesh_to_world() * position + vec3(0.0, 0.0, lift);
    world_normal = normal;
    world_tangent = vec4(1.0, 0.0, 0.0, 1.0);
    surface_uv = vec2(0.0);
    gl_Position = frame.world_to_clip * vec4(world_position, 1.0);
}
