#include "frame.glsl"
#include "placement.glsl"

// Each input is fed by the mesh's stream of that name.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tangent;
layout(location = 3) in vec2 uv;

layout(location = 1) out vec3 world_normal;
// W is -1 in a mirrored instance.
layout(location = 2) out vec4 world_tangent;
layout(location = 3) out vec2 surface_uv;

void main() {
    mat4x3 m = mesh_to_world();
    // Cofactors keep a normal upright under any scale.
    mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    float handedness = dot(m[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;

    vec3 world_position = m * vec4(position, 1.0);
    world_normal = handedness * (cofactors * normal);
    world_tangent = vec4(mat3(m) * tangent, handedness);
    surface_uv = uv;
    gl_Position = frame.world_to_clip * vec4(world_position, 1.0);
}
