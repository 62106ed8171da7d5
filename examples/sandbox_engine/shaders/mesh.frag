#version 450
#include "frame.glsl"
#include "lighting.glsl"
#include "sunlight.glsl"

layout(set = 1, binding = 0) uniform sampler2D base_colour_map;
layout(set = 1, binding = 1) uniform sampler2D metallic_roughness_map;
layout(set = 1, binding = 2) uniform sampler2D normal_map;
layout(set = 1, binding = 3) uniform sampler2D occlusion_map;
layout(set = 1, binding = 4) uniform sampler2D emissive_map;

layout(location = 0) in vec3 world_position;
layout(location = 1) in vec3 world_normal;
layout(location = 2) in vec4 world_tangent;
layout(location = 3) in vec2 surface_uv;

layout(location = 0) out vec4 light;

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
    vec3 towards_eye = normalize(frame.eye - world_position);
    vec3 normal = direction_or(world_normal, towards_eye);
    vec3 finish = texture(metallic_roughness_map, surface_uv).rgb;
    // On a perfect mirror, the sun would be a point of infinite light.
    float roughness = clamp(finish.g, 0.06, 1.0);
    Surface surface = Surface(texture(base_colour_map, surface_uv).rgb, min(finish.b, 1.0),
                              roughness, mapped_normal(normal), towards_eye);

    float sun_facing = max(dot(normal, frame.towards_sun), 0.0);
    float lit = sun_facing > 0.0 ? sunlight(world_position, normal) : 0.0;
    // A bump near the far side is in the shadow of its own surface.
    vec3 sun = reflected_sun(surface) * lit * smoothstep(0.0, 0.1, sun_facing);
    vec3 sky = reflected_sky(surface, sun_facing * (1.0 - lit));
    light = vec4(sun + sky * texture(occlusion_map, surface_uv).r +
                 texture(emissive_map, surface_uv).rgb, 1.0);
}
