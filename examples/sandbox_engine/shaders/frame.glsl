// What all draws of a frame share. function/render/shader_data.hpp is the other side of this.

const int cascade_count = 4;

layout(set = 0, binding = 0) uniform Frame {
    mat4 world_to_clip;
    mat4 world_to_cascade[cascade_count];
    // In metres.
    vec4 cascade_texel_sizes;
    vec3 eye;
    vec3 forward;
    vec3 right;
    vec3 up;
    vec3 towards_sun;
    vec3 sun_colour;
    vec3 ambient;
    // Half the picture's width and height, one metre from the eye.
    vec2 half_view;
    // Metres to the near plane, and to the far one.
    vec2 depth_range;
} frame;

// Cube maps have Y up, and the world has Z.
vec3 to_cube(vec3 direction) { return direction.xzy; }
