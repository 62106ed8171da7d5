#version 450
#include "pixel.glsl"

layout(set = 0, binding = 8) uniform sampler2D scene_light;
layout(set = 0, binding = 17, rgba8) writeonly uniform image2D target;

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
    if (is_within(imageSize(target))) {
        vec3 light = texelFetch(scene_light, this_pixel(), 0).rgb * exposure;
        vec3 mapped = filmic(clamp(light, 0.0, white_point)) / filmic(vec3(white_point));
        imageStore(target, this_pixel(), vec4(pow(max(mapped, 1e-7), vec3(1.0 / gamma)), 1.0));
    }
}
