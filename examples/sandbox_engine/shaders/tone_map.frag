#version 450

layout(set = 0, binding = 8) uniform sampler2D scene_light;

layout(location = 0) in vec2 screen_uv;
layout(location = 0) out vec4 colour;

const float exposure = 4.5;
const float white_point = 11.2;
const float gamma = 2.2;

// John Hable's curve for Uncharted 2.
vec3 filmic(vec3 x) {
    const float shoulder = 0.15, slope = 0.5, angle = 0.1, toe = 0.2, rise = 0.02, run = 0.3;
    return (x * (shoulder * x + angle * slope) + toe * rise) /
           (x * (shoulder * x + slope) + toe * run) - rise / run;
}

void main() {
    vec3 light = clamp(textureLod(scene_light, screen_uv, 0.0).rgb * exposure, 0.0, white_point);
    vec3 mapped = filmic(light) / filmic(vec3(white_point));
    colour = vec4(pow(max(mapped, 1e-7), vec3(1.0 / gamma)), 1.0);
}
