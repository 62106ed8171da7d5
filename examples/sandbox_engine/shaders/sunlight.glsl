// How much of the sun reaches a point. It needs frame.glsl.

// The cascades, two by two.
layout(set = 0, binding = 4) uniform sampler2DShadow shadow_atlas;

vec3 in_cascade(int cascade, vec3 position, vec3 normal) {
    // Lifted by the filter's reach, so that a surface does not shadow itself.
    float slant = length(cross(normal, frame.towards_sun));
    vec3 lifted = position + normal * frame.cascade_texel_sizes[cascade] * (0.3 + 2.0 * slant);
    return (frame.world_to_cascade[cascade] * vec4(lifted, 1.0)).xyz;
}

float filter_shadow(int cascade, vec3 point) {
    vec2 centre = (point.xy * 0.5 + 0.5 + vec2(cascade % 2, cascade / 2)) * 0.5;
    vec2 texel = 1.0 / vec2(textureSize(shadow_atlas, 0));
    float lit = 0.0;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            lit += textureLod(shadow_atlas, vec3(centre + vec2(x, y) * texel, point.z), 0.0);
        }
    }
    return lit / 9.0;
}

// 1 well inside a cascade, and 0 a little before its edge.
float coverage(vec3 point) {
    float depth_edge = point.z > 0.0 && point.z < 1.0 ? 0.0 : 1.0;
    return 1.0 - smoothstep(0.85, 0.98, max(max(abs(point.x), abs(point.y)), depth_edge));
}

// The finest cascade that holds the point fades into the next, and the last into full light.
float sunlight(vec3 position, vec3 normal) {
    int first = 0;
    while (first < cascade_count && coverage(in_cascade(first, position, normal)) == 0.0) {
        ++first;
    }
    float lit = 0.0;
    float remaining = 1.0;
    for (int cascade = first; cascade < cascade_count && remaining > 0.0; ++cascade) {
        vec3 point = in_cascade(cascade, position, normal);
        float share = remaining * coverage(point);
        lit += share * filter_shadow(cascade, point);
        remaining -= share;
    }
    return lit + remaining;
}
