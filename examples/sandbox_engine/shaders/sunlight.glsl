// How much of the sun reaches a point. It needs frame.glsl.

// The cascades, two by two.
layout(set = 0, binding = 4) uniform sampler2DShadow shadow_atlas;

// The mean over a square of three texels. It touches four by four, which four bilinear taps weigh.
float filter_shadow(int cascade, vec3 point) {
    vec2 size = vec2(textureSize(shadow_atlas, 0));
    vec2 texel = (point.xy * 0.5 + 0.5 + vec2(cascade % 2, cascade / 2)) * 0.5 * size - 0.5;
    vec2 part = fract(texel);
    vec2 low_weight = 2.0 - part;
    vec2 high_weight = 1.0 + part;
    vec2 low = (texel - part - 0.5 + 1.0 / low_weight) / size;
    vec2 high = (texel - part + 1.5 + part / high_weight) / size;
    vec4 lit = vec4(textureLod(shadow_atlas, vec3(low.x, low.y, point.z), 0.0),
                    textureLod(shadow_atlas, vec3(high.x, low.y, point.z), 0.0),
                    textureLod(shadow_atlas, vec3(low.x, high.y, point.z), 0.0),
                    textureLod(shadow_atlas, vec3(high.x, high.y, point.z), 0.0));
    vec2 rows = lit.xz * low_weight.x + lit.yw * high_weight.x;
    return (rows.x * low_weight.y + rows.y * high_weight.y) / 9.0;
}

// 1 well inside a cascade, and 0 a little before its edge.
float coverage(vec3 point) {
    float depth_edge = point.z > 0.0 && point.z < 1.0 ? 0.0 : 1.0;
    return 1.0 - smoothstep(0.85, 0.98, max(max(abs(point.x), abs(point.y)), depth_edge));
}

// The finest cascade that holds the point fades into the next, and the last into full light.
float sunlight(vec3 position, vec3 normal) {
    // With the bias of the shadow pass, this lift keeps a surface from shadowing itself.
    vec3 lift = normal * (0.5 + length(cross(normal, frame.towards_sun)));
    float lit = 0.0;
    float remaining = 1.0;
    for (int cascade = 0; cascade < cascade_count && remaining > 0.0; ++cascade) {
        vec3 lifted = position + lift * frame.cascade_texel_sizes[cascade];
        vec3 point = (frame.world_to_cascade[cascade] * vec4(lifted, 1.0)).xyz;
        float share = remaining * coverage(point);
        if (share > 0.0) {
            lit += share * filter_shadow(cascade, point);
            remaining -= share;
        }
    }
    return lit + remaining;
}
