#version 450
// Lights the surfaces that mesh.frag has noted, and shows the sky where there is none.
#include "frame.glsl"
#include "lighting.glsl"
#include "pixel.glsl"
#include "sunlight.glsl"

layout(set = 0, binding = 11) uniform sampler2D colour_and_occlusion;
layout(set = 0, binding = 12) uniform sampler2D normal_and_roughness;
layout(set = 0, binding = 13) uniform sampler2D emission_and_metallic;
layout(set = 0, binding = 14) uniform sampler2D plain_normal;
layout(set = 0, binding = 15) uniform sampler2D scene_depth;
layout(set = 0, binding = 16, rgba16f) writeonly uniform image2D target;

vec4 noted(sampler2D image) { return texelFetch(image, this_pixel(), 0); }

vec3 surface_light(vec3 position, vec3 towards_eye) {
    vec4 colour = noted(colour_and_occlusion);
    vec4 mapped = noted(normal_and_roughness);
    vec4 emission = noted(emission_and_metallic);
    vec3 normal = normalize(noted(plain_normal).xyz * 2.0 - 1.0);
    // On a perfect mirror, the sun would be a point of infinite light.
    float roughness = clamp(mapped.w, 0.06, 1.0);
    Surface surface =
        Surface(colour.rgb, min(emission.w, 1.0), roughness, normalize(mapped.xyz), towards_eye);

    float sun_facing = max(dot(normal, frame.towards_sun), 0.0);
    float lit = sun_facing > 0.0 ? sunlight(position, normal) : 0.0;
    // A bump near the far side is in the shadow of its own surface.
    vec3 sun = reflected_sun(surface) * lit * smoothstep(0.0, 0.1, sun_facing);
    vec3 sky = reflected_sky(surface, sun_facing * (1.0 - lit));
    return sun + sky * colour.w + emission.rgb;
}

void main() {
    if (!is_within(imageSize(target))) {
        return;
    }
    vec2 aside = (pixel_uv(imageSize(target)) * 2.0 - 1.0) * frame.half_view;
    vec3 ray = frame.forward + aside.x * frame.right - aside.y * frame.up;
    float depth = noted(scene_depth).r;
    vec3 light;
    if (depth > 0.0) {
        float ahead = 1.0 / mix(1.0 / frame.depth_range.y, 1.0 / frame.depth_range.x, depth);
        light = surface_light(frame.eye + ray * ahead, -normalize(ray));
    } else {
        light = textureLod(specular_map, to_cube(ray), 0.0).rgb;
    }
    imageStore(target, this_pixel(), vec4(light, 1.0));
}
