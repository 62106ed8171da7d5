#version 450
// FXAA: finds how far a pixel is along a step in an edge, and blends it across the edge to match.
#include "pixel.glsl"

layout(set = 0, binding = 9) uniform sampler2D picture;
layout(set = 0, binding = 18, rgba8) writeonly uniform image2D target;

float luma(vec2 uv) { return dot(textureLod(picture, uv, 0.0).rgb, vec3(0.299, 0.587, 0.114)); }

// The pixels to the edge's end, and how the luma changes there.
vec2 follow_edge(vec2 start, vec2 along, float edge_luma, float threshold) {
    vec2 end = vec2(0.0);
    for (int i = 0; i < 8 && abs(end.y) < threshold; ++i) {
        end.x += i < 3 ? 1.0 : float(i - 1);
        end.y = luma(start + along * end.x) - edge_luma;
    }
    return end;
}

vec2 shift_across_edge(vec2 screen_uv) {
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    vec2 x = vec2(texel.x, 0.0);
    vec2 y = vec2(0.0, texel.y);
    float centre = luma(screen_uv);
    vec2 row = vec2(luma(screen_uv - x), luma(screen_uv + x));
    vec2 column = vec2(luma(screen_uv - y), luma(screen_uv + y));
    float brightest = max(centre, max(max(row.x, row.y), max(column.x, column.y)));
    float contrast = brightest - min(centre, min(min(row.x, row.y), min(column.x, column.y)));
    if (contrast < max(0.04, brightest * 0.125)) {
        return vec2(0.0);
    }

    vec2 above = vec2(luma(screen_uv - y - x), luma(screen_uv - y + x));
    vec2 below = vec2(luma(screen_uv + y - x), luma(screen_uv + y + x));
    float change_down = dot(abs(above + below - 2.0 * row), vec2(1.0)) +
                        2.0 * abs(column.x + column.y - 2.0 * centre);
    float change_sideways = abs(above.x + above.y - 2.0 * column.x) +
                            abs(below.x + below.y - 2.0 * column.y) +
                            2.0 * abs(row.x + row.y - 2.0 * centre);
    bool is_level = change_down >= change_sideways;
    vec2 sides = (is_level ? column : row) - centre;
    bool is_before = abs(sides.x) > abs(sides.y);
    float jump = is_before ? sides.x : sides.y;
    vec2 across = (is_level ? y : x) * (is_before ? -1.0 : 1.0);
    vec2 along = is_level ? x : y;

    vec2 on_edge = screen_uv + 0.5 * across;
    vec2 back = follow_edge(on_edge, -along, centre + 0.5 * jump, 0.25 * abs(jump));
    vec2 ahead = follow_edge(on_edge, along, centre + 0.5 * jump, 0.25 * abs(jump));
    vec2 nearest = back.x < ahead.x ? back : ahead;
    float step_blend = nearest.y * jump > 0.0 ? 0.5 - nearest.x / (back.x + ahead.x) : 0.0;

    // A lone pixel has no edge to follow.
    float around = dot(2.0 * (row + column) + above + below, vec2(1.0 / 12.0));
    float lone = smoothstep(0.0, 1.0, abs(around - centre) / contrast);
    return across * max(step_blend, 0.6 * lone * lone);
}

void main() {
    if (is_within(imageSize(target))) {
        vec2 uv = pixel_uv(imageSize(target));
        imageStore(target, this_pixel(), textureLod(picture, uv + shift_across_edge(uv), 0.0));
    }
}
