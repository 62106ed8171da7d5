#version 450
// Notes the surface that each pixel shows. light.comp lights it.
#include "frame.glsl"

layout(set = 1, binding = 0) uniform sampler2D base_colour_map;
layout(set = 1, binding = 1) uniform sampler2D metallic_roughness_map;
layout(set = 1, binding = 2) uniform sampler2D normal_map;
layout(set = 1, binding = 3) uniform sampler2D occlusion_map;
layout(set = 1, binding = 4) uniform sampler2D emissive_map;

layout(location = 1) in vec3 world_normal;
layout(location = 2) in vec4 world_tangent;
layout(location = 3) in vec2 surface_uv;

layout(location = 0) out vec4 colour_and_occlusion;
layout(location = 1) out vec4 normal_and_roughness;
layout(location = 2) out vec4 emission_and_metallic;
// The normal before its map, from 0 to 1.
layout(location = 3) out vec4 plain_normal;

vec3 direction_or(vec3 vector, vec3 fallback) {
    return dot(vector, vector) > 1e-30 ? normalize(vector) : fallback;
}

vec3 mapped_normal(vec3 normal) {
    vec3 tangent = world_tangent.xyz - normal * dot(normal, world_tangent.xyz);
    tangent = direction_or(tangent, vec3(0.0));
    vec3 bitangent = cross(normal, tangent) * world_tangent.w;
    vec3 bump = texture(normal_map, surface_uv).xyz * 2.0 - 1.0;
    return direction_or(mat3(tangent, bitangent, normal) * bump, normal);
}

void main() {
    vec3 normal = direction_or(world_normal, -frame.forward);
    vec3 finish = texture(metallic_roughness_map, surface_uv).rgb;
    colour_and_occlusion = vec4(texture(base_colour_map, surface_uv).rgb,
                                texture(occlusion_map, surface_uv).r);
    normal_and_roughness = vec4(mapped_normal(normal), finish.g);
    emission_and_metallic = vec4(texture(emissive_map, surface_uv).rgb, finish.b);
    plain_normal = vec4(normal * 0.5 + 0.5, 0.0);
}
