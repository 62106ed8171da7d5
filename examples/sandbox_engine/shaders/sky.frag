#version 450
#include "frame.glsl"

layout(set = 0, binding = 6) uniform samplerCube specular_map;

layout(location = 0) in vec2 screen_uv;
layout(location = 0) out vec4 light;

void main() {
    vec2 aside = (screen_uv * 2.0 - 1.0) * frame.half_view;
    vec3 direction = frame.forward + aside.x * frame.right - aside.y * frame.up;
    light = vec4(textureLod(specular_map, to_cube(direction), 0.0).rgb, 1.0);
}
